#pragma once

#include "model/tower/tower.h"

#include <QObject>

namespace puertas::tower {

/// A door during a race. It announces what the rules have decided, and only its Race changes it.
class Door : public QObject {
    Q_OBJECT

public:
    Door(DoorRef ref, DoorSpec spec) : m_ref(ref), m_spec(std::move(spec)) {}

    DoorRef ref() const { return m_ref; }
    /// Its position, destination and hidden item.
    const DoorSpec& spec() const { return m_spec; }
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
    DoorSpec m_spec;
    bool m_revealed = false;
};

} // namespace puertas::tower
