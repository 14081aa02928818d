#pragma once

#include "model/halloween/resident.h"

#include <QObject>

#include <array>

namespace puertas::halloween {

class Kid;

/// What happened between the door opening and closing.
struct Visit {
    const Kid* kid = nullptr;
    const Resident* host = nullptr;
    int candyGiven = 0;
    int chaosMade = 0;
    Greeting greeting = Greeting::Scared;
};

class House : public QObject {
    Q_OBJECT

public:
    explicit House(Household start = {}, int visitsSoFar = 0) : m_household(start), m_visits(visitsSoFar) {}

    const Household& household() const { return m_household; }
    int candy() const { return m_household.candy; }
    int chaos() const { return m_household.chaos; }
    int visits() const { return m_visits; }
    const Resident& nextHost() const;

    void receive(Kid& kid);

signals:
    void changed();
    void visited(const puertas::halloween::Visit& visit);

private:
    Azucena m_azucena;
    Jorge m_jorge;
    Sandra m_sandra;
    Household m_household;
    int m_visits;
};

} // namespace puertas::halloween
