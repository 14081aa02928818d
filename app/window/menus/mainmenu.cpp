#include "app/window/menus/mainmenu.h"

#include "app/session/gamemodule.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "app/window/menus/addedpacks.h"
#include "app/window/menus/todaystrip.h"
#include "app/window/menus/totalsrow.h"

namespace puertas {
namespace {

/// How the player is doing at a game or, before anything has been won, what it is about.
QLayout* createStanding(Game game, const Progress& progress)
{
    if (const Totals totals = progress.totalsOf(Campaign::builtIn(game)); totals.won > 0)
        return row({stretch, totalsRow(totals), stretch}, 0);
    if (const std::optional<Record> best = progress.best(gameNames[game]))
        return row({stretch, new Picture(QString("bag.png"), 1.4),
                    new Label(verbatim(QString::number(best->score))), stretch});
    return row(
        {(new Label([game] { return moduleOf(game).tagline(); }, Label::Role::Note))->wrapped()->centred()});
}

/// A game's poster, name and standing, as one large button.
CardButton* createCard(Game game, const Progress& progress, std::function<void()> onClick)
{
    const GameModule& module = moduleOf(game);
    // The words get a fixed share, so that the three cards line up however their taglines wrap.
    QWidget* words =
        holding(column({(new Label([&module] { return module.title(); }, Label::Role::Title))->centred(),
                        createStanding(game, progress), stretch},
                       0));
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* card = new CardButton(gameNames[game], column({{new Poster(posterOf(game)), 2}, {words, 1}}, 0), 5,
                                std::move(onClick));
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    return card;
}

} // namespace

MainMenu::MainMenu(Services& services, std::optional<Game> focused) : Screen(nightTheme)
{
    auto* logo = row({stretch, new Picture(QString("puertas.png"), 3),
                      new Label([] { return tr("Puertas"); }, Label::Role::Logo), stretch},
                     12);
    auto* cards = row({{createGames(services, focused), 10}, {createShelf(services.progress), 3}}, 10);
    auto* today = new TodayStrip(services);
    connect(today, &TodayStrip::dailyChosen, this, &MainMenu::dailyChosen);
    connect(today, &TodayStrip::continueChosen, this, &MainMenu::continueChosen);
    setPage(
        holding(column({logo, {cards, 1}, today, createOthers(!services.savedGames.list().empty())}, 6), 10));
}

QLayout* MainMenu::createGames(Services& services, std::optional<Game> focused)
{
    const std::vector<SavedGames::Entry> unfinished = services.savedGames.list();
    const Game first =
        focused.value_or(unfinished.empty() ? gameNames.values().front() : unfinished.front().game);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    grid->setRowStretch(0, 1);
    for (int place = 0; const Game game : gameNames.values()) {
        QWidget* way = createCard(game, services.progress, [this, game] { emit gameChosen(game); });
        grid->addWidget(way, 0, place);
        if (const auto saved = std::ranges::find(unfinished, game, &SavedGames::Entry::game);
            saved != unfinished.end()) {
            way = new ContinueButton("continue-" + QString(gameNames[game]), services.savedGames, *saved,
                                     [this, entry = *saved] { emit continueChosen(entry); });
            grid->addWidget(way, 1, place);
        }
        grid->setColumnStretch(place++, 1);
        if (game == first)
            m_first = way;
    }
    return grid;
}

QWidget* MainMenu::createShelf(const Progress& progress)
{
    auto* packs = new AddedPacks(progress);
    connect(packs, &AddedPacks::packChosen, this, &MainMenu::packChosen);
    QWidget* shelf =
        panel(column({(new Label([] { return tr("Tus paquetes"); }, Label::Role::Heading))->centred(),
                      {packs, 1},
                      new Button(
                          "paste", [] { return Tr::tr("Pegar un código"); }, [this] { emit pasteChosen(); }),
                      new Button(
                          "library", [] { return tr("Mis niveles"); }, [this] { emit libraryChosen(); })},
                     4),
              6);
    shelf->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return shelf;
}

QLayout* MainMenu::createOthers(bool hasSavedGames)
{
    auto* others = row({stretch,
                        new Button(
                            "hats", [] { return Tr::tr("Sombreros"); }, [this] { emit hatsChosen(); }),
                        //: A button that opens the level editor.
                        new Button(
                            "editor", [] { return tr("Editor"); }, [this] { emit editorChosen(); }),
                        new Button(
                            "settings", [] { return tr("Ajustes"); }, [this] { emit settingsChosen(); }),
                        //: A button on the main menu that closes the program.
                        new Button(
                            "quit", [] { return tr("Salir"); }, [this] { emit quitChosen(); }),
                        stretch},
                       10);
    if (hasSavedGames)
        others->insertWidget(1, new Button(
                                    "savedGames", [] { return tr("Partidas guardadas"); },
                                    [this] { emit savedGamesChosen(); }));
    return others;
}

} // namespace puertas
