#pragma once

#include "model/halloween/displaynames.h"

#include <QObject>

namespace puertas::halloween {

/// Someone who lives in a house and takes a turn at opening its door.
class Resident : public QObject {
    Q_OBJECT

public:
    ResidentId id() const { return m_id; }
    QString image() const { return imageOf(m_id); }

signals:
    void opened();

protected:
    explicit Resident(ResidentId id) : m_id(id) {}

private:
    ResidentId m_id;
};

class Azucena final : public Resident {
public:
    Azucena() : Resident(ResidentId::Azucena) {}
};

class Jorge final : public Resident {
public:
    Jorge() : Resident(ResidentId::Jorge) {}
};

class Sandra final : public Resident {
public:
    Sandra() : Resident(ResidentId::Sandra) {}
};

/// A house during one night. Only that night changes it, as the rules have decided.
class House : public QObject {
    Q_OBJECT

public:
    explicit House(HouseSpec spec) : m_spec(std::move(spec)) {}

    const HouseSpec& spec() const { return m_spec; }
    const HouseState& state() const { return m_state; }
    const Household& household() const { return m_state.household; }
    int candy() const { return household().candy; }
    int chaos() const { return household().chaos; }
    /// By their ids. The rota says which of them ever open.
    const std::array<Resident*, 3>& residents() const { return m_residents; }
    const Resident& nextResident() const { return *m_residents[int(m_spec.rota[m_state.turn])]; }

    void catchUp(const HouseState& state)
    {
        if (std::exchange(m_state, state) != state)
            emit changed();
    }

    void announce(const Call& call)
    {
        if (call.visit) {
            emit m_residents[int(call.visit->resident)]->opened();
            emit visited(*call.visit);
        } else if (!m_state.isAsleep()) {
            emit turnedAway();
        }
    }

signals:
    void changed();
    void visited(const puertas::halloween::Visit& visit);
    /// It had seen that kid dressed so.
    void turnedAway();

private:
    HouseSpec m_spec;
    HouseState m_state;
    Azucena m_azucena;
    Jorge m_jorge;
    Sandra m_sandra;
    std::array<Resident*, 3> m_residents{&m_azucena, &m_jorge, &m_sandra};
};

} // namespace puertas::halloween
