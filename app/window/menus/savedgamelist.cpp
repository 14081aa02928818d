#include "app/window/menus/savedgamelist.h"

#include "app/session/gamemodule.h"
#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "resources/language/dates.h"

namespace puertas {
namespace {

constexpr int gamesPerPage = 5;

} // namespace

SavedGameList::SavedGameList(SavedGames& savedGames)
    : Screen(nightTheme), m_savedGames(savedGames), m_rows(column({}, 5)),
      m_empty(new Label([] { return tr("No hay partidas sin terminar."); })),
      //: A button that turns to the page of more recent saved games.
      m_newer(new Button(
          "newer", [] { return tr("Más nuevas"); }, [this] { showPage(m_page - 1); })),
      //: A button that turns to the page of older saved games.
      m_older(new Button(
          "older", [] { return tr("Más viejas"); }, [this] { showPage(m_page + 1); })),
      m_back(new Button(
          "back", [] { return tr("Volver"); }, [this] { emit dismissed(); }))
{
    setPage(holding(column({new Label([] { return tr("Partidas guardadas"); }, Label::Role::Title), m_rows,
                            m_empty, stretch, row({m_newer, m_older, stretch, m_back})},
                           8),
                    20));
    showPage(0);
}

void SavedGameList::takeFocus()
{
    Button* first = m_rows->count() > 0 ? m_rows->itemAt(0)->widget()->findChild<Button*>() : m_back;
    first->setFocus();
}

void SavedGameList::showPage(int page)
{
    const std::vector<SavedGames::Entry> all = m_savedGames.list();
    const int lastPage = std::max(0, int(all.size()) - 1) / gamesPerPage;
    m_page = std::clamp(page, 0, lastPage);
    m_empty->setHidden(!all.empty());
    m_newer->setHidden(m_page == 0);
    m_older->setHidden(m_page == lastPage);

    const auto first = all.begin() + m_page * gamesPerPage;
    const std::vector entries(first, first + std::min<std::ptrdiff_t>(gamesPerPage, all.end() - first));
    m_reading.start(summarising(m_savedGames, entries), [this](const std::vector<Unfinished>& games) {
        while (m_rows->count() > 0)
            delete m_rows->itemAt(0)->widget();
        for (const Unfinished& game : games)
            m_rows->addWidget(createRow(game));
        takeFocus();
    });
}

QWidget* SavedGameList::createRow(const Unfinished& game)
{
    const SavedGames::Entry& entry = game.entry;
    auto* title = (new Label(game.title, Label::Role::Heading))->elided();
    auto* details = new Label(
        [entry, progress = game.progress] {
            const QStringList parts{moduleOf(entry.game).title(), progress(),
                                    dates::inFigures(entry.savedAt)};
            return parts.join(" · ");
        },
        Label::Role::Note);

    auto* resume = new Button(
        "continue", [] { return tr("Continuar"); }, [this, entry] { emit continueChosen(entry); });
    auto* remove = new CautiousButton(
        "remove", [] { return tr("Borrar"); },
        //: Replaces "Delete" on its button, to ask for a second click. "It" is a saved game.
        [] { return tr("¿Borrarla?"); },
        [this, entry] {
            m_savedGames.discard(entry.path);
            showPage(m_page);
        });
    return panel(
        row({new Picture(posterOf(entry.game), 2.9), {column({title, details}, 0), 1}, resume, remove}, 10),
        6);
}

} // namespace puertas
