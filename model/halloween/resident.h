#pragma once

#include "model/halloween/costume.h"

#include "model/halloween/household.h"
#include <QObject>

namespace puertas::halloween {

enum class Greeting { Scared, MerryChristmas, Behave, Glare, GoodNight };

/// The greeting's words, in the current language.
QString spoken(Greeting greeting);

/// What a kid leaves a door with.
struct Farewell {
    int candy = 0;
    Greeting greeting = Greeting::Scared;
};

/// Someone who lives in the house and takes a turn at opening its door.
class Resident : public QObject {
    Q_OBJECT

public:
    /// The name in lower case, as in replays and picture names.
    virtual QString id() const = 0;
    virtual bool likes(const Costume& costume) const = 0;
    virtual int candyFor(const Costume& costume, const Household& house) const = 0;
    virtual Greeting greeting(const Household& house) const = 0;
    virtual void afterClosing(Household& /*house*/) const {}

    /// A whole visit, from opening the door to closing it.
    Farewell receive(Household& house, int candyWanted, int mischief) const;
};

class Azucena final : public Resident {
public:
    QString id() const override { return "azucena"; }
    bool likes(const Costume& costume) const override { return costume.isAdorable(); }
    int candyFor(const Costume& costume, const Household& house) const override;
    Greeting greeting(const Household&) const override { return Greeting::Scared; }
    void afterClosing(Household& house) const override;
};

class Jorge final : public Resident {
public:
    QString id() const override { return "jorge"; }
    bool likes(const Costume& costume) const override { return costume.isTerrifying(); }
    int candyFor(const Costume& costume, const Household& house) const override;
    Greeting greeting(const Household&) const override { return Greeting::MerryChristmas; }
    void afterClosing(Household& house) const override;
};

class Sandra final : public Resident {
public:
    QString id() const override { return "sandra"; }
    bool likes(const Costume& costume) const override { return costume.tenderness > costume.terror; }
    int candyFor(const Costume& costume, const Household& house) const override;
    Greeting greeting(const Household& house) const override;
};

} // namespace puertas::halloween
