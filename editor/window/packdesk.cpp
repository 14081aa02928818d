#include "editor/window/packdesk.h"

#include "editor/pack/packeditor.h"
#include "editor/window/levelpicker.h"
#include "model/files/content.h"
#include "model/packs/transplant.h"

#include <QPointer>
#include <QScopedValueRollback>

namespace puertas::editor {
namespace {

template <typename AnyPack>
auto* entryWith(AnyPack& pack, quint64 handle)
{
    const auto found = std::ranges::find(pack.entries, handle, &PackEntry::handle);
    return found == pack.entries.end() ? nullptr : &*found;
}

} // namespace

PackDesk::PackDesk(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::tabCreated, this, &PackDesk::adopt);
    connect(&workspace, &Workspace::aboutToDrop, this, &PackDesk::release);
}

void PackDesk::adopt(Tab& tab)
{
    if (!tab.document().isPack())
        return;
    connect(&tab.document(), &Document::changed, this, [this, &tab] {
        pullFromPack(tab);
        dress(tab);
    });
    dress(tab);
    connect(&tab, &Tab::editorBuilt, this, [this, &tab](LevelEditor& built) {
        auto* editor = static_cast<PackEditor*>(&built);
        connect(editor, &PackEditor::editRequested, this, [this, &tab](int index) { openLevel(tab, index); });
        connect(editor, &PackEditor::levelsWanted, this, [this, editor] { chooseLevels(*editor); });
        connect(&editor->feedback(), &PackFeedback::changed, this, [this, &tab] { showHeat(tab); });
        SendingNotes* notes = &editor->sendingNotes();
        connect(notes, &SendingNotes::sendChosen, this, [this, &tab] { m_workspace.exportTab(tab); });
        connect(&m_workspace.fileJobs(), &JobQueue::busyChanged, notes, &SendingNotes::recall);
    });
}

Tab& PackDesk::openLevel(Tab& packTab, int index)
{
    const PackEntry entry = packTab.document().as<Pack>().entries[index];
    for (const auto& [tab, link] : m_links) {
        if (link.pack == &packTab && link.handle == entry.handle) {
            m_workspace.setCurrentWidget(tab);
            return *tab;
        }
    }
    Tab* tab = m_workspace.add(entry.level());
    m_links[tab] = {&packTab, entry.handle};
    tab->setPackTab(packTab);
    dress(packTab);
    showHeat(packTab);
    connect(&tab->document(), &Document::changed, this, [this, tab] { pushToPack(*tab); });
    return *tab;
}

QString PackDesk::previewLanguageOf(Tab& packTab)
{
    return static_cast<PackEditor&>(packTab.editor()).previewLanguage();
}

Level PackDesk::playableOf(Tab& levelTab)
{
    Tab* packTab = levelTab.packTab();
    return packs::reworded(levelTab.editor().playable(), [packTab](const QString& text) {
        return packTab ? packs::translated(packTab->document().as<Pack>(), text, previewLanguageOf(*packTab))
                       : text;
    });
}

void PackDesk::pushToPack(Tab& levelTab)
{
    if (m_isCopying)
        return;
    const QScopedValueRollback copying(m_isCopying, true);
    const Link link = m_links.at(&levelTab);
    link.pack->document().edit<Pack>([] { return tr("Editar un nivel"); },
                                     [&](Pack& pack) {
                                         // Translations follow each edit, since over a whole series a sign
                                         // may be moved too.
                                         const Pack& present = link.pack->document().as<Pack>();
                                         pack = present;
                                         entryWith(pack, link.handle)->shared =
                                             std::make_shared<const Level>(levelTab.document().level());
                                         packs::carryTranslations(present, pack);
                                     },
                                     QString::number(link.handle));
}

void PackDesk::pullFromPack(Tab& packTab)
{
    if (m_isCopying)
        return;
    const QScopedValueRollback copying(m_isCopying, true);
    for (const auto& [tab, link] : std::map(m_links)) {
        if (link.pack != &packTab)
            continue;
        //: A step of the undo history: a level's tab was updated to match its pack.
        if (const PackEntry* entry = entryWith(packTab.document().as<Pack>(), link.handle))
            tab->document().replace([] { return tr("Seguir al paquete"); }, entry->level());
        else
            m_workspace.drop(*tab);
    }
}

void PackDesk::dress(Tab& packTab)
{
    const Pack& pack = packTab.document().as<Pack>();
    packTab.wear(pack.skin);
    for (const auto& [tab, link] : m_links) {
        if (link.pack == &packTab) {
            tab->wear(pack.skin);
            tab->setIndexInPack(int(entryWith(pack, link.handle) - pack.entries.data()));
        }
    }
}

void PackDesk::showHeat(Tab& packTab)
{
    const PackFeedback& feedback = static_cast<PackEditor&>(packTab.editor()).feedback();
    for (const auto& [tab, link] : m_links) {
        if (link.pack != &packTab)
            continue;
        const packs::LevelFeedback* level =
            feedback.of(*entryWith(packTab.document().as<Pack>(), link.handle));
        tab->editor().scene().showHeat(level ? level->usual : Effort());
    }
}

void PackDesk::release(Tab& tab)
{
    m_links.erase(&tab);
    for (const auto& [levelTab, link] : std::map(m_links))
        if (link.pack == &tab)
            m_workspace.drop(*levelTab);
}

void PackDesk::chooseLevels(PackEditor& editor)
{
    std::vector<std::pair<QString, Level>> open;
    for (Tab* tab : m_workspace.tabs())
        if (!tab->document().isPack() && !tab->packTab())
            open.emplace_back(tab->title(), tab->document().level());
    const std::vector<LevelPicker::Source> sources = LevelPicker::ask(&m_workspace, open);

    struct Gathered {
        Pack levels;
        QStringList messages;
    };
    const auto gather = [sources] {
        Gathered gathered;
        for (const LevelPicker::Source& source : sources) {
            const QString* path = std::get_if<QString>(&source);
            const Result<Work> work =
                path ? files::loadWork(*path, files::readBytes(*path)) : Work(std::get<Level>(source));
            if (work)
                packs::insertLevels(gathered.levels, gathered.levels.size(), *work);
            if (!work || !work.remark().isEmpty())
                gathered.messages << (work ? files::inFile(*path, {work.remark()}) : work.failure()).message;
        }
        return gathered;
    };
    m_workspace.fileJobs().add(gather, [this, editor = QPointer(&editor)](const Gathered& gathered) {
        if (editor && gathered.levels.size() > 0)
            editor->addLevels(gathered.levels);
        for (const QString& message : gathered.messages)
            emit m_workspace.remarked(message);
    });
}

} // namespace puertas::editor
