#include "editor/window/recoveryoffer.h"

#include "editor/window/workspace.h"
#include "model/files/disk.h"

#include <QDir>

namespace puertas::editor {

void RecoveryOffer::search()
{
    for (std::unique_ptr<DraftFile>& file : DraftFile::claimAbandoned()) {
        if (const Result<Draft> draft = file->read())
            m_found.push_back({*draft, std::move(file)});
        else if (const Result<QString> aside = files::setAside(file->path()))
            emit foundDamaged(tr("Un borrador estaba dañado, y quedó apartado en %1")
                                  .arg(QDir::toNativeSeparators(*aside)));
        else
            emit foundDamaged(aside.failure().message);
    }
    if (m_found.empty())
        return;
    ask(
        [count = int(m_found.size())] {
            return tr("El editor se cerró de golpe y quedaron cambios sin guardar en %n nivel(es).", nullptr,
                      count);
        },
        {{"recover", [] { return tr("Recuperar"); }, [this] { recover(); }},
         {"discard", [] { return tr("Descartar"); }, [this] { discard(); }}});
}

void RecoveryOffer::recover()
{
    for (Found& found : std::exchange(m_found, {})) {
        const Draft& draft = found.draft;
        Tab* tab = QFileInfo::exists(draft.path) ? m_workspace.open(draft.path) : nullptr;
        // Over its file it is a step that can be undone, unless that tab has other work or another kind of
        // level.
        if (tab && !tab->document().isModified() && gameOf(tab->document().level()) == gameOf(draft.level)) {
            tab->document().replace([] { return tr("Recuperar el borrador"); }, draft.level);
        } else {
            tab = m_workspace.add(draft.level);
            tab->document().history().resetClean();
        }
        tab->backup().adopt(std::move(found.file));
    }
}

void RecoveryOffer::discard()
{
    for (const Found& found : std::exchange(m_found, {}))
        found.file->remove();
}

} // namespace puertas::editor
