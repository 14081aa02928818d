#pragma once

#include "app/session/lookaround.h"
#include "model/halloween/outing.h"

namespace puertas::halloween {

/// Says all that the scene of a street shows, from where the controlled kid stands.
class StreetSurroundings final : public Surroundings {
public:
    explicit StreetSurroundings(const Outing& outing) : m_outing(outing) {}

    Cell playerCell() const override { return m_outing.state().cellOf(m_outing.controlled()); }
    Cell cellBeside(Cell cell, Direction direction) const override
    {
        return m_outing.street().wrapped(cell.toward(direction));
    }
    QString cellText(Cell cell) const override;
    QString nearbyText() const override;
    QString movesText() const override;

private:
    /// Round the block, if that is shorter.
    Cell offsetTo(Cell cell) const;
    QString outcomeOf(Step step) const;

    const Outing& m_outing;
};

} // namespace puertas::halloween
