#pragma once

#include "model/halloween/displaynames.h"

#include <QObject>

namespace puertas::halloween {

/// A kid during one night. Only that night changes it, as the rules have decided.
class Kid : public QObject {
    Q_OBJECT

public:
    KidId id() const { return m_dress.who; }
    QString image() const { return imageOf(m_dress); }
    Cell position() const { return m_position; }
    int bag() const { return m_bag; }

    void wear(CostumeId costume)
    {
        m_dress.costume = costume;
        emit imageChanged();
    }

    /// Becomes what it is in a state, whether that is the next one or many steps away.
    void catchUp(const StreetPlan& street, const StreetState& state)
    {
        if (const Cell cell = state.cellOf(id(), street); std::exchange(m_position, cell) != cell)
            emit moved(cell);
        if (id() == KidId::Rolo)
            return;
        if (m_dress.costume != state.worn[id()])
            wear(state.worn[id()]);
        if (std::exchange(m_bag, state.bags[id()]) != state.bags[id()])
            emit bagChanged(m_bag);
    }

signals:
    void moved(puertas::Cell to);
    void imageChanged();
    void bagChanged(int candy);

protected:
    explicit Kid(KidId id) : m_dress{id} {}

private:
    Dress m_dress;
    Cell m_position;
    int m_bag = 0;
};

class Rolo final : public Kid {
public:
    Rolo() : Kid(KidId::Rolo) {}
};

class Tito final : public Kid {
public:
    Tito() : Kid(KidId::Tito) {}
};

class Juanita final : public Kid {
public:
    Juanita() : Kid(KidId::Juanita) {}
};

} // namespace puertas::halloween
