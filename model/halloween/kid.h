#pragma once

#include "model/core/cell.h"
#include "model/halloween/costume.h"

#include "model/halloween/household.h"
#include <QObject>

namespace puertas::halloween {

class Resident;

class Kid : public QObject {
    Q_OBJECT

public:
    /// The name in lower case, as in replays and picture names.
    virtual QString id() const = 0;
    virtual QString image() const { return id() + ".png"; }
    virtual Cell position() const = 0;

    /// What the resident would hand over, if the house had enough and the kid asked.
    virtual int couldGet(const Resident& resident, const Household& house) const = 0;
    virtual bool asksForCandy() const { return true; }
    virtual int mischief() const = 0;

    int bag() const { return m_bag; }
    void pocket(int candy);

signals:
    void moved(puertas::Cell to);
    void imageChanged();
    void bagChanged(int candy);

private:
    int m_bag = 0;
};

/// A kid whom the player can control.
class Walker : public Kid {
public:
    explicit Walker(Cell start) : m_position(start) {}

    Cell position() const override { return m_position; }
    /// False if the street ends there.
    bool walk(Direction direction);

private:
    Cell m_position;
};

/// Adds a costume to a kind of kid.
template <typename KindOfKid>
class Costumed : public KindOfKid {
public:
    using KindOfKid::KindOfKid;

    QString image() const override { return imageOf(this->id(), m_costume); }
    const Costume& costume() const { return m_costume; }

    void wear(const Costume& costume)
    {
        m_costume = costume;
        emit this->imageChanged();
    }

private:
    Costume m_costume = superheroe;
};

class Rolo final : public Walker {
public:
    static constexpr int chaosMade = 5;

    Rolo() : Walker({0, 0}) {}

    QString id() const override { return "rolo"; }
    int couldGet(const Resident&, const Household&) const override { return 1; }
    bool asksForCandy() const override { return false; }
    int mischief() const override { return chaosMade; }
};

/// She never leaves her brother's left.
class Juanita final : public Costumed<Kid> {
public:
    static constexpr int chaosMade = 0;
    static int candyFrom(const Resident& resident, const Household& house, const Costume& hers);

    explicit Juanita(const Kid& brother) : m_brother(brother) {}

    QString id() const override { return "juanita"; }
    Cell position() const override;
    int couldGet(const Resident& resident, const Household& house) const override;
    int mischief() const override { return chaosMade; }

private:
    const Kid& m_brother;
};

class Tito final : public Costumed<Walker> {
public:
    static constexpr int chaosMade = 1;
    static int candyFrom(const Resident& resident, const Household& house, const Costume& his,
                         const Costume& hers);

    Tito();

    QString id() const override { return "tito"; }
    int couldGet(const Resident& resident, const Household& house) const override;
    int mischief() const override { return chaosMade; }

    Juanita& sister() { return m_sister; }
    const Juanita& sister() const { return m_sister; }

private:
    Juanita m_sister{*this};
};

} // namespace puertas::halloween
