#pragma once

#include "model/halloween/neighbourhood.h"
#include "model/rules/halloween/classic.h"

#include <span>

namespace puertas::halloween {

struct Score {
    int candy = 0;
    int visits = 0;

    bool operator==(const Score&) const = default;
};

/// The classic game of Halloween. It records the inputs, plays them by the rules, and has its kids and its
/// house announce what came of them.
class Night : public QObject {
    Q_OBJECT

public:
    /// Already under way, if it is given inputs.
    explicit Night(std::span<const Input> inputs = {});

    const StreetState& state() const { return m_state; }
    const House& house() const { return m_neighbourhood.house(0); }
    const Kid& rolo() const { return m_neighbourhood.kid(KidId::Rolo); }
    const Kid& tito() const { return m_neighbourhood.kid(KidId::Tito); }
    const Kid& juanita() const { return m_neighbourhood.kid(KidId::Juanita); }
    std::array<const Kid*, 3> kids() const { return m_neighbourhood.kids(); }
    const Kid& controlled() const { return m_neighbourhood.kid(m_controlled); }

    bool isOver() const { return m_state.isOver(); }
    Score score() const { return {m_state.haul(), m_visits}; }
    const Recording& recording() const { return m_recording; }

    /// Does nothing once the night is over.
    void apply(const Input& input);

signals:
    void controlChanged();
    void stepRefused(puertas::Direction direction);
    /// After the last visit has been announced.
    void ended();

private:
    void walk(Direction direction);

    StreetPlan m_street = classic::street();
    StreetState m_state{m_street};
    Neighbourhood m_neighbourhood{m_street};
    KidId m_controlled = KidId::Rolo;
    int m_visits = 0;
    Recording m_recording;
};

} // namespace puertas::halloween
