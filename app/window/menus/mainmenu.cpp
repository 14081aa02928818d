#include "app/window/menus/mainmenu.h"

#include "app/session/gamemodule.h"
#include "app/storage/savedgames.h"
#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "app/widgets/picture.h"
#include "app/window/menus/totalsrow.h"

#include <QPainter>

namespace puertas {
namespace {

/// How the player is doing at a game. Null before anything has been won.
QWidget* createBadge(Game game, const Progress& progress)
{
    if (const Totals totals = progress.totalsOf(Campaign::builtIn(game)); totals.won > 0)
        return panel(totalsRow(totals), 3);
    if (const std::optional<Record> best = progress.best(gameNames[game]))
        return panel(
            row({new Picture(QString("bag.png"), 1.4), new Label(verbatim(QString::number(best->score)))}),
            3);
    return nullptr;
}

/// A game's poster, name and tagline, as one large button.
class GameCard final : public Button {
public:
    GameCard(Game game, const Progress& progress, std::function<void()> onClick)
        : Button(gameNames[game], verbatim({}), std::move(onClick))
    {
        const GameModule& module = moduleOf(game);
        // The words get a fixed share, so that the three cards line up however their taglines wrap.
        QWidget* words = holding(column(
            {(new Label([&module] { return module.title(); }, Label::Role::Title))->centred(),
             (new Label([&module] { return module.tagline(); }, Label::Role::Note))->wrapped()->centred(),
             stretch},
            0));
        words->setContentsMargins(10, 0, 10, 0);
        words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto* poster = new Poster(posterOf(game));
        if (QWidget* badge = createBadge(game, progress))
            poster->setLayout(column({{badge, 0, Qt::AlignBottom | Qt::AlignHCenter}}));
        m_frame = panel(column({{poster, 7}, {words, 3}}, 2));
        m_frame->setAttribute(Qt::WA_TransparentForMouseEvents);
        setLayout(column({m_frame}));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        bindText(this, &QWidget::setAccessibleName, [&module] { return module.title(); });
        showFocus(false);
    }

protected:
    void focusInEvent(QFocusEvent*) override { showFocus(true); }
    void focusOutEvent(QFocusEvent*) override { showFocus(false); }
    void paintEvent(QPaintEvent*) override {}

private:
    /// It rises as well as lighting up.
    void showFocus(bool focused)
    {
        constexpr int rise = 8;
        markCurrent(m_frame, focused);
        layout()->setContentsMargins(0, focused ? 0 : rise, 0, focused ? rise : 0);
    }

    QFrame* m_frame;
};

} // namespace

MainMenu::MainMenu(const SavedGames& saved, const Progress& progress, std::optional<Game> focused)
    : Screen(nightTheme)
{
    const auto games = gameNames.values();
    const std::vector<SavedGames::Entry> unfinished = saved.list();
    const bool anySaved = !unfinished.empty();
    const Game first = focused.value_or(anySaved ? unfinished.front().game : games.front());

    auto* cards = row({}, 16);
    for (const Game game : games) {
        auto* card = new GameCard(game, progress, [this, game] { emit gameChosen(game); });
        auto* resume = new Button(
            "continue-" + QString(gameNames[game]), [] { return tr("Continuar la partida"); },
            [this, game] { emit continueChosen(game); });
        QSizePolicy policy = resume->sizePolicy();
        policy.setRetainSizeWhenHidden(anySaved);
        resume->setSizePolicy(policy);
        const bool isSaved = std::ranges::count(unfinished, game, &SavedGames::Entry::game) > 0;
        if (!isSaved)
            resume->hide();
        cards->addLayout(column({{card, 1}, resume}, 4), 1);
        if (game == first)
            m_first = isSaved ? resume : static_cast<QWidget*>(card);
    }

    auto* others = row({stretch,
                        new Button(
                            "library", [] { return tr("Niveles"); }, [this] { emit libraryChosen(); }),
                        new Button(
                            "editor", [] { return tr("Editor"); }, [this] { emit editorChosen(); }),
                        new Button(
                            "settings", [] { return tr("Ajustes"); }, [this] { emit settingsChosen(); }),
                        new Button(
                            "quit", [] { return tr("Salir"); }, [this] { emit quitChosen(); }),
                        stretch},
                       10);
    if (anySaved)
        others->insertWidget(1, new Button(
                                    "savedGames", [] { return tr("Partidas guardadas"); },
                                    [this] { emit savedGamesChosen(); }));
    auto* logo = row({stretch, new Picture(QString("puertas.png"), 3.4),
                      new Label([] { return tr("Puertas"); }, Label::Role::Logo), stretch},
                     12);
    setPage(holding(column({logo, {cards, 1}, others}, 12), 22));
}

} // namespace puertas
