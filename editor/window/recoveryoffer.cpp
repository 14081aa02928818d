#include "editor/window/recoveryoffer.h"

#include "editor/window/workspace.h"
#include "model/files/disk.h"

#include <QDir>

namespace puertas::editor {

void RecoveryOffer::search()
{
    const auto readAll = [] {
        std::vector<Found> abandoned;
        for (const std::shared_ptr<DraftFile>& file : DraftFile::claimAbandoned())
            abandoned.push_back({file, file->read()});
        return abandoned;
    };
    m_workspace.fileJobs().add(readAll, [this](const std::vector<Found>& abandoned) { offer(abandoned); });
}

void RecoveryOffer::offer(const std::vector<Found>& abandoned)
{
    for (const Found& found : abandoned) {
        if (found.draft)
            m_found.push_back(found);
        else
            emit foundDamaged(files::setAsideIfDamaged(found.file->path(), found.draft.failure()));
    }
    if (m_found.empty())
        return;
    ask(
        [count = int(m_found.size())] {
            //: Shown at the first start after a crash. %n counts the tabs that can be recovered.
            return tr("El editor se cerró de golpe y quedaron cambios sin guardar en %n pestaña(s).", nullptr,
                      count);
        },
        //: A button that brings back the unsaved work left by a crash.
        {{"recover", [] { return tr("Recuperar"); }, [this] { recover(); }},
         //: A button that throws away the unsaved work left by a crash.
         {"discard", [] { return tr("Descartar"); }, [this] { discard(); }}});
}

void RecoveryOffer::recover()
{
    for (const Found& found : std::exchange(m_found, {})) {
        if (QFileInfo::exists(found.draft->path))
            m_workspace.open(found.draft->path, [this, found](Tab* tab) { recoverOver(tab, found); });
        else
            recoverOver(nullptr, found);
    }
}

void RecoveryOffer::recoverOver(Tab* tab, const Found& found)
{
    const Work& work = found.draft->work;
    // Over its file it is a step that can be undone, unless that tab has other work or another kind of level.
    if (tab && !tab->document().isModified() && isSameKind(tab->document().work(), work)) {
        tab->document().replace([] { return tr("Recuperar el borrador"); }, work);
        if (tab->document().isModified())
            tab->file().setOrigin(found.draft->origin);
    } else {
        tab = m_workspace.addUnsaved(work);
    }
    tab->backup().adopt(found.file);
}

void RecoveryOffer::discard()
{
    for (const Found& found : std::exchange(m_found, {}))
        found.file->remove();
}

} // namespace puertas::editor
