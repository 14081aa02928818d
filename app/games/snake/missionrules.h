#pragma once

#include "app/session/tutor.h"
#include "model/snake/mission.h"

namespace puertas::snake {

/// Each rule that a level can rely on.
enum class Topic {
    Turns,
    Danger,
    Sentry,
    Patrol,
    Wanderer,
    Key,
    Exit,
    Blast,
    Breach,
    MetalGear,
    Restless,
    Ties,
    Crate,
    Plate,
    Gate,
    HeldGate,
    Camera,
    Locker,
    Duct,
    Dog,
    Routes
};

QString ruleOf(Topic topic);

/// A piece's rule is due once Snake is near it. One that no piece shows by standing there is due when it has
/// just decided something.
class MissionRules final : public Rulebook {
public:
    explicit MissionRules(const Mission& mission) : m_mission(mission) {}

    std::optional<Lesson> lessonAt(Cell cell) const override;
    std::vector<Lesson> lessonsDue() const override;
    int worthOf(Cell cell) const override;

private:
    /// Of the uppermost piece on a cell.
    std::optional<Lesson> lessonOfPieceAt(Cell cell) const;
    std::vector<Lesson> lessonsOfLastTurn() const;

    const Mission& m_mission;
};

} // namespace puertas::snake
