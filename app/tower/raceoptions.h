#pragma once

#include "app/game/options.h"
#include "app/tower/match.h"

namespace puertas {
class Progress;
}

namespace puertas::tower {

class RaceOptions final : public Options {
    Q_OBJECT

public:
    explicit RaceOptions(Services& services);

    /// On generated towers.
    Match match() const;
    PlanPtr plan() const override;
    QString recordText() const override;

private:
    const Progress& m_progress;
    Chooser* m_difficulty;
    PerPlayer<Chooser*> m_players{};
    Chooser* m_bestOf;
    Chooser* m_startingItems;
    NumberField* m_seed;
};

} // namespace puertas::tower
