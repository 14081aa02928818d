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

    /// The race that is chosen, on generated towers, whatever the mode.
    Match match() const;
    GameRequestPtr request() const override;
    QString recordText() const override;

private:
    enum class Mode { Race, Campaign, Trial, Daily };

    Mode mode() const;
    Match chosenMatch() const;
    void showRowsOfMode();

    const Progress& m_progress;
    Chooser* m_mode;
    Chooser* m_trialTower; ///< A generated one, and then the campaign's.
    Chooser* m_difficulty;
    PerPlayer<Chooser*> m_players{};
    Chooser* m_bestOf;
    Chooser* m_startingItems;
    Chooser* m_clues;
    NumberField* m_seed;
    Calendar* m_calendar;
};

} // namespace puertas::tower
