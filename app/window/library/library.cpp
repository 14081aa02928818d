#include "app/window/library/library.h"

#include "app/session/gamemodule.h"
#include "app/widgets/chooser.h"
#include "app/widgets/fields.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "model/files/folders.h"

#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QUrl>

namespace puertas {

Library::Library(const Place& place, const Progress& progress)
    : ShelfScreen(nightTheme, progress), m_progress(progress),
      m_folder(place.folder.isEmpty() ? pathOf(Folder::Levels) : place.folder),
      m_search(new TextField("search", [] { return tr("Buscar"); })),
      //: The caption of the library's filter, whose choices are "Everything", a game and so on.
      m_filter(new Chooser(
          "filter", [] { return tr("Mostrar"); },
          //: A choice in the library's filter: show all levels and packs.
          {[] { return tr("Todo"); }, [] { return moduleOf(Game::Snake).title(); },
           [] { return moduleOf(Game::Tower).title(); }, [] { return moduleOf(Game::Halloween).title(); },
           [] { return tr("Paquetes"); },
           //: A choice in the library's filter: the levels that have not been won yet.
           [] { return tr("Sin ganar"); }},
          place.filter))
{
    m_search->setText(place.search);
    //: The name and placeholder text of the search box in the player's level library.
    m_search->setMeaningWhenEmpty([] { return tr("Buscar"); });
    connect(m_search, &QLineEdit::textChanged, this, &Library::applyFilter);
    connect(m_search, &QLineEdit::returnPressed, this, &Library::takeFocus);
    connect(m_filter, &Chooser::chosen, this, &Library::applyFilter);

    auto* title = new Label(
        [folder = place.folder] {
            return folder.isEmpty() ? tr("Mis niveles") : shortened(QFileInfo(folder).fileName(), 18);
        },
        Label::Role::Title);
    auto* heading = row({title, stretch});
    for (const Game game : gameNames.values())
        heading->addWidget(new Button(
            "campaign-" + QString(gameNames[game]),
            //: %1 is the name of a game or of its campaign, such as The Tower.
            [game] { return tr("Campaña: %1").arg(moduleOf(game).title()); },
            [this, game] { emit campaignChosen(Campaign::builtIn(game)); }));

    m_levels.showFolder(m_folder);
    applyFilter();
    build(column({heading, row({{m_search, 1}, m_filter, createFolderButton()})}, 2), place.currentId);
    showWhileEmpty(createWelcome(), [this] {
        return !m_levels.isListing() && m_search->text().isEmpty() && m_filter->index() == 0;
    });
}

QWidget* Library::createWelcome()
{
    const auto way = [](const QString& sprite, const Text& words, Button* button) {
        auto* label = (new Label(words))->wrapped()->centred();
        return LayoutPart(
            panel(column({stretch, centre(new Picture(sprite, 4.5)), label, stretch, button}, 10), 14), 1);
    };
    return holding(
        row({way(
                 "tool-brush.png", [] { return tr("Dibujá un nivel en el editor, y guardalo."); },
                 new Button(
                     "editor", [] { return tr("Abrir el editor"); }, [this] { emit editorChosen(); })),
             way(
                 "clipboard.png", [] { return tr("¿Te mandaron un código? Copialo y pegalo acá."); },
                 //: A button. The code is a share code: a text that holds a level, a pack or a replay.
                 new Button(
                     "paste", [] { return Tr::tr("Pegar un código"); }, [this] { emit pasteChosen(); })),
             way(
                 "folder.png",
                 [] {
                     return tr("¿Te mandaron un archivo? Soltalo en esta ventana, o ponelo en la carpeta.");
                 },
                 createFolderButton())},
            12),
        10);
}

Button* Library::createFolderButton()
{
    return new Button(
        "folder", [] { return tr("Abrir la carpeta"); },
        [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_folder)); });
}

Library::Place Library::place() const
{
    return {m_folder == pathOf(Folder::Levels) ? QString() : m_folder, m_search->text(), m_filter->index(),
            current() ? current()->id() : QString()};
}

void Library::applyFilter()
{
    const QString wanted = searchable(m_search->text().trimmed());
    const auto shown = Shown(m_filter->index());
    if (wanted.isEmpty() && shown == Shown::All)
        return m_levels.setFilter({});

    const auto isOfKind = [this, shown](const LevelShelf::Entry& entry) {
        switch (shown) {
        case Shown::Missions: return entry.game == Game::Snake;
        case Shown::Towers: return entry.game == Game::Tower;
        case Shown::Streets: return entry.game == Game::Halloween;
        case Shown::Packs: return entry.pack != nullptr;
        case Shown::NotWon:
            return entry.pack ? m_progress.totalsOf(entry.pack).next.has_value()
                              : entry.game && !m_progress.best(entry.recordKey);
        case Shown::All: break;
        }
        return true;
    };
    m_levels.setFilter([wanted, isOfKind](const LevelShelf::Entry& entry) {
        return entry.words.contains(wanted) && isOfKind(entry);
    });
}

void Library::pick(const LevelShelf::Entry& entry)
{
    if (entry.isFolder)
        emit folderChosen({entry.path});
    else if (entry.pack)
        emit campaignChosen(entry.pack);
    else
        emit playChosen(entry);
}

QString Library::details() const
{
    const LevelShelf::Entry* entry = current();
    if (!entry && m_levels.isListing())
        return tr("Buscando tus niveles…");
    if (!entry && (!m_search->text().isEmpty() || m_filter->index() > 0))
        return tr("Nada coincide con la búsqueda.");
    if (!entry)
        return tr("Todavía no hay niveles acá.");
    if (entry->pack)
        return entry->pack->translated(entry->pack->pack().description);
    return entry->trouble ? entry->trouble->message.section('\n', 0, 0)
                          : QDir(m_folder).relativeFilePath(entry->path);
}

} // namespace puertas
