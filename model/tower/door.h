#pragma once

#include "model/tower/tower.h"

#include <QObject>

namespace puertas::tower {

/// A door during a race. It announces what the rules have decided, and only its Race changes it.
class Door : public QObject {
    Q_OBJECT

public:
    Door(DoorRef ref, DoorPlan plan) : m_ref(ref), m_plan(std::move(plan)) {}

    DoorRef ref() const { return m_ref; }
    /// Its position, destination and hidden item.
    const DoorPlan& plan() const { return m_plan; }
    bool isRevealed() const { return m_revealed; }

    void setRevealed(bool revealed)
    {
        if (std::exchange(m_revealed, revealed) != revealed)
            emit revealedChanged(revealed);
    }

signals:
    void entered(puertas::tower::Player player);
    void exited(puertas::tower::Player player);
    void revealedChanged(bool revealed);

private:
    DoorRef m_ref;
    DoorPlan m_plan;
    bool m_revealed = false;
};

} // namespace puertas::tower
