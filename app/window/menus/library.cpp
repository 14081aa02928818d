#include "app/window/menus/library.h"

#include "app/widgets/chooser.h"
#include "app/widgets/label.h"
#include "app/window/menus/gamelist.h"
#include "app/window/menus/levelgrid.h"
#include "model/files/folders.h"

#include <QDesktopServices>
#include <QUrl>

namespace puertas {

Library::Library(std::optional<Game> campaign, const Progress& progress)
    : Screen(campaign ? moduleOf(*campaign).theme() : nightTheme),
      m_grid(new LevelGrid(m_shelf, progress, theme()))
{
    std::vector<std::optional<Game>> shelves{std::nullopt};
    std::vector<Text> shelfNames{[] { return tr("Mis niveles"); }};
    for (const Game game : gameNames.values()) {
        if (!campaignOf(game).empty()) {
            shelves.emplace_back(game);
            shelfNames.emplace_back([game] { return tr("Campaña: %1").arg(moduleOf(game).title()); });
        }
    }
    auto* shelfChooser = new Chooser(
        "shelf", [] { return tr("Colección"); }, shelfNames);
    auto* about = new Label([this] { return details(); });
    about->setObjectName("details");
    auto* play = new Button(
        "play", [] { return tr("Jugar"); }, [this] { emit playChosen(*current()); });
    auto* edit = new Button(
        "edit", [] { return tr("Editar"); }, [this] { emit editChosen(*current()); });
    auto* folder = new Button(
        "folder", [] { return tr("Abrir la carpeta"); },
        [] { QDesktopServices::openUrl(QUrl::fromLocalFile(createdPathOf(Folder::Levels))); });

    const auto showCurrent = [this, about, play, edit] {
        about->refresh();
        play->setEnabled(current());
        edit->setEnabled(current());
    };
    keepPlaceThroughChanges();
    connect(&progress, &Progress::inherited, m_grid->viewport(), qOverload<>(&QWidget::update));
    connect(&m_shelf, &LevelShelf::modelReset, this, showCurrent);
    connect(&m_shelf, &LevelShelf::dataChanged, this, showCurrent);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this, showCurrent);
    connect(m_grid, &LevelGrid::picked, this, [this](int row) { emit playChosen(m_shelf.entry(row)); });
    connect(shelfChooser, &Chooser::chosen, this, [this, shelves, folder](int index) {
        folder->setHidden(shelves[index].has_value());
        if (shelves[index])
            m_shelf.showCampaign(*shelves[index]);
        else
            m_shelf.showUserFolder();
    });

    about->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setPage(holding(
        column({row({new Label([] { return tr("Niveles"); }, Label::Role::Title), stretch, folder,
                     shelfChooser}),
                {m_grid, 1},
                panel(row({{about->wrapped(), 1},
                           play,
                           edit,
                           new Button(
                               "back", [] { return tr("Volver"); }, [this] { emit dismissed(); })}))}),
        16));
    shelfChooser->choose(int(std::ranges::find(shelves, campaign) - shelves.begin()));
}

Library::~Library()
{
    delete m_grid; // Before the shelf that it shows.
}

void Library::takeFocus()
{
    m_grid->setFocus();
}

const LevelShelf::Entry* Library::current() const
{
    const QModelIndex index = m_grid->currentIndex();
    return index.isValid() ? &m_shelf.entry(index.row()) : nullptr;
}

QString Library::details() const
{
    const LevelShelf::Entry* entry = current();
    if (!entry)
        return tr("Todavía no hay niveles tuyos. Los que guardes en el editor van a aparecer acá.");
    if (entry->builtIn)
        return entry->builtIn->lesson();
    return entry->trouble ? entry->trouble->message.section('\n', 0, 0) : QFileInfo(entry->path).fileName();
}

void Library::keepPlaceThroughChanges()
{
    connect(&m_shelf, &LevelShelf::modelAboutToBeReset, this,
            [this] { m_currentPath = current() ? current()->path : QString(); });
    connect(&m_shelf, &LevelShelf::modelReset, this, [this] {
        int row = m_shelf.rowCount() - 1;
        while (row > 0 && m_shelf.entry(row).path != m_currentPath)
            --row;
        m_grid->setCurrentIndex(m_shelf.index(row));
    });
}

} // namespace puertas
