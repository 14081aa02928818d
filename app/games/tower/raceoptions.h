#pragma once

#include "app/games/tower/match.h"
#include "app/session/options.h"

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
    GameRequestPtr request() const override;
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
