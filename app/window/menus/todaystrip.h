#pragma once

#include "app/session/services.h"
#include "app/window/menus/unfinished.h"

namespace puertas {

/// Each game's dailies, with how today's stands and the streak. It follows the date.
class TodayStrip : public QWidget {
    Q_OBJECT

public:
    explicit TodayStrip(Services& services);

signals:
    void dailyChosen(const puertas::Challenge& challenge);
    void continueChosen(const puertas::SavedGames::Entry& entry);

private:
    struct Offer {
        DailySeries series;
        Tile* tile = nullptr;
        Label* streak = nullptr;
        QWidget* flame = nullptr;
    };

    Tile* addOffer(Game game, const DailySeries& series);
    const Unfinished* begun(const DailySeries& series) const;
    void refresh();

    Services& m_services;
    std::vector<Offer> m_offers;
    std::vector<Unfinished> m_begun;

    BackgroundJob m_reading;
};

} // namespace puertas
