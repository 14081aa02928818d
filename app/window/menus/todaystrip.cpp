#include "app/window/menus/todaystrip.h"

#include "app/session/calendar.h"
#include "app/session/gamemodule.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "resources/language/dates.h"

namespace puertas {

TodayStrip::TodayStrip(Services& services) : m_services(services)
{
    auto* day = new Label([] { return dates::dayAndMonth(QDate::currentDate()); }, Label::Role::Note);
    //: The heading of the main menu's row of daily challenges, above today's date.
    QFrame* leaf = panel(
        column({(new Label([] { return tr("Hoy"); }, Label::Role::Heading))->centred(), day->centred()}, 0));
    leaf->layout()->setContentsMargins(10, 0, 10, 2);

    auto* line = row({leaf}, 8);
    for (const Game game : gameNames.values())
        for (const DailySeries& series : moduleOf(game).dailies())
            line->addWidget(addOffer(game, series), 1);
    setLayout(line);

    atEachMidnight(this, [this, day] {
        day->refresh();
        refresh();
    });
    refresh();

    std::vector<SavedGames::Entry> ofToday = services.savedGames.list();
    std::erase_if(
        ofToday, [](const SavedGames::Entry& entry) { return entry.savedAt.date() != QDate::currentDate(); });
    m_reading.start(summarising(services.savedGames, ofToday), [this](std::vector<Unfinished> games) {
        m_begun = std::move(games);
        refresh();
    });
}

Tile* TodayStrip::addOffer(Game game, const DailySeries& series)
{
    auto* tile = new Tile("today-" + series.name, series.picture, 1.9, series.caption, [this, game, series] {
        if (const Unfinished* saved = begun(series))
            emit continueChosen(saved->entry);
        else
            emit dailyChosen(Challenge::of(game, {series, QDate::currentDate()}));
    });
    const Offer& offer = m_offers.emplace_back(Offer{series, tile, new Label(verbatim({}), Label::Role::Note),
                                                     new Picture(QString("flame.png"), 1.1)});
    tile->addBadge(column({stretch, centre(offer.flame), offer.streak->centred(), stretch}, 0));
    return tile;
}

const Unfinished* TodayStrip::begun(const DailySeries& series) const
{
    const auto found = std::ranges::find(m_begun, dailyRecordKeyOf(series.name, QDate::currentDate()),
                                         &Unfinished::recordKey);
    return found == m_begun.end() ? nullptr : &*found;
}

void TodayStrip::refresh()
{
    const QDate today = QDate::currentDate();
    for (const Offer& offer : m_offers) {
        const int streak = m_services.progress.streakUpTo(offer.series.name, today);
        const std::optional<Record> best =
            m_services.progress.best(dailyRecordKeyOf(offer.series.name, today));
        offer.flame->setVisible(streak > 0);
        offer.streak->setVisible(streak > 0);
        offer.streak->say(verbatim(streak > 0 ? QString::number(streak) : QString()));
        offer.streak->setAccessibleName(streakText(streak));
        offer.tile->setNote([best, isBegun = begun(offer.series) != nullptr] {
            //: Said of a daily challenge that is won. %1 is a row of stars.
            if (best)
                return tr("Listo %1").arg(starMarks(best->stars));
            //: All: how the player stands with today's level.
            return isBegun ? tr("A medias") : tr("Sin jugar");
        });
    }
}

} // namespace puertas
