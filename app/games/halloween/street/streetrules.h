#pragma once

#include "app/session/tutor.h"
#include "model/halloween/outing.h"
#include "model/halloween/stakes.h"

namespace puertas::halloween {

/// Each rule that a street can rely on.
enum class Topic { Door, Juanita, Rolo, Azucena, Jorge, Sandra, Once, Rota, Chaos, Room, Block, Obstacle };

QString ruleOf(Topic topic);

/// A rule is due on the first street where it is at stake.
class StreetRules final : public Rulebook {
public:
    explicit StreetRules(const Outing& outing) : m_outing(outing), m_stakes(stakesOf(outing.street())) {}

    std::optional<Lesson> lessonAt(Cell cell) const override;
    std::vector<Lesson> lessonsDue() const override;
    int worthOf(Cell cell) const override;

private:
    Lesson lessonOnKid(Topic topic, KidId kid) const;
    Lesson lessonOnResidentOf(int house) const;
    /// By its doorstep, its front or its sign.
    std::optional<int> houseAt(Cell cell) const;
    void addLessonsOf(int house, std::vector<Lesson>& due) const;

    const Outing& m_outing;
    Stakes m_stakes;
};

} // namespace puertas::halloween
