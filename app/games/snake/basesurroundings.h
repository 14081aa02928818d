#pragma once

#include "app/session/lookaround.h"
#include "model/snake/mission.h"

namespace puertas::snake {

/// Says all that the scene of a mission shows.
class BaseSurroundings final : public Surroundings {
public:
    /// The function tells whether Snake's next step will plant a charge.
    BaseSurroundings(const Mission& mission, std::function<bool()> isPlanting)
        : m_mission(mission), m_isPlanting(std::move(isPlanting))
    {
    }

    Cell playerCell() const override { return m_mission.snake().position(); }
    QString cellText(Cell cell) const override;
    QString nearbyText() const override;
    QString movesText() const override;

private:
    struct Sight {
        Cell cell;
        QString text;
    };

    std::vector<Sight> enemies() const;
    /// Whatever else is neither floor nor wall.
    std::vector<Sight> things() const;
    bool isGoal(Cell cell) const;
    QString textOf(const PlacedProp& placed) const;

    const Mission& m_mission;
    std::function<bool()> m_isPlanting;
};

} // namespace puertas::snake
