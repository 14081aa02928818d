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
    static constexpr int startingCandy = 100;
    static constexpr int bearableChaos = 20;

    explicit House(int candy = startingCandy, int chaos = 0) : m_candy(candy), m_chaos(chaos) {}

    int candy() const { return m_candy; }
    int chaos() const { return m_chaos; }
    bool isTidy() const { return m_chaos < 3; }
    bool isFunOver() const { return m_candy == 0 || m_chaos > bearableChaos; }
    int visits() const { return m_visits; }
    const Resident& nextHost() const;

    /// How much of a wish for candy the house can meet.
    int spare(int wanted) const { return std::min(wanted, m_candy); }
    /// Returns how much there was to take.
    int takeCandy(int wanted);
    void addChaos(int amount);
    void receive(Kid& kid);

signals:
    void changed();
    void visited(const puertas::halloween::Visit& visit);

private:
    Azucena m_azucena;
    Jorge m_jorge;
    Sandra m_sandra;
    int m_candy;
    int m_chaos;
    int m_visits = 0;
};

} // namespace puertas::halloween
