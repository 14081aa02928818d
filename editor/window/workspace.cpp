#include "editor/window/workspace.h"

#include "editor/panels/propertyform.h"
#include "editor/storage/lastrun.h"
#include "editor/window/documentkind.h"
#include "editor/window/filedialogs.h"
#include "editor/window/questions.h"
#include "model/files/disk.h"
#include "resources/drawing/levelexport.h"
#include "resources/drawing/sprites.h"

#include <QApplication>
#include <QDir>
#include <QScopedValueRollback>
#include <QTabBar>

namespace puertas::editor {

Workspace::Workspace()
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideRight);
    //: What a screen reader calls the tab bar: the levels that are open. Not a command.
    bindText(tabBar(), &QWidget::setAccessibleName, [] { return tr("Niveles abiertos"); });
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { closeTab(*tabs()[index]); });
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (!m_isReopening)
            emit tabsChanged();
    });

    connect(&m_watcher, &FileWatcher::touched, this, [this] {
        for (Tab* tab : tabs())
            tab->file().checkDisk();
    });
}

Workspace::~Workspace()
{
    // A tab that goes announces it, and nothing here is fit to listen any more.
    blockSignals(true);
    qDeleteAll(tabs());
}

std::vector<Tab*> Workspace::tabs() const
{
    std::vector<Tab*> all(count());
    for (int index = 0; index < count(); ++index)
        all[index] = static_cast<Tab*>(widget(index));
    return all;
}

QStringList Workspace::paths() const
{
    QStringList paths;
    for (Tab* tab : tabs())
        if (!tab->file().path().isEmpty())
            paths << tab->file().path();
    return paths;
}

Tab* Workspace::add(const Work& work, LevelFile file)
{
    auto* tab = new Tab(work, std::move(file));
    emit tabCreated(*tab); // Before it is shown, which builds its editor.
    addTab(tab, sprites::icon(kindOf(work).newDocument.sprite), {});
    bindText(tab, [this, tab] { writeCaption(*tab); });
    connect(tab, &Tab::captionChanged, this, [this, tab] { writeCaption(*tab); });
    connect(&tab->backup(), &Backup::failed, this, [this](const QString& reason) {
        emit failed(tr("No se pudo hacer la copia de recuperación, así que guardá seguido.") + '\n' + reason);
    });

    watchFiles();
    setCurrentWidget(tab);
    return tab;
}

Tab* Workspace::addUnsaved(const Work& work)
{
    Tab* tab = add(work);
    tab->document().history().resetClean();
    return tab;
}

void Workspace::open(const QString& path, const std::function<void(Tab*)>& then)
{
    m_fileJobs.add([path = QFileInfo(path).absoluteFilePath()] { return LevelFile::read(path); },
                   [this, then](const LevelFile& file) {
                       Tab* tab = present(file);
                       if (tab)
                           lastrun::addRecentFile(file.path);
                       then(tab);
                   });
}

void Workspace::reopen(const QStringList& paths, const QString& current)
{
    const auto readAll = [paths] {
        std::vector<LevelFile> files;
        std::ranges::transform(paths, std::back_inserter(files), LevelFile::read);
        return files;
    };
    m_fileJobs.add(readAll,
                   [this, current](const std::vector<LevelFile>& files) { presentAgain(files, current); });
}

Tab* Workspace::present(const LevelFile& file)
{
    if (Tab* tab = tabOf(file.path)) {
        setCurrentWidget(tab);
        return tab;
    }
    if (passOnReportsIn(file))
        return nullptr;
    report(file);
    Tab* tab = file.work && !file.hasOnlyRuns ? add(*file.work, file) : nullptr;
    for (const files::SharedRun& run : file.runs)
        emit runArrived(run);
    return tab;
}

void Workspace::paste(const LevelFile& text)
{
    Tab* tab = current();
    if (passOnReportsIn(text))
        return;
    if (!text.work)
        return tab ? tab->editor().canvas().announce(text.work.failure().message)
                   : emit failed(text.work.failure().message);
    if (!text.work.remark().isEmpty())
        emit remarked(text.work.remark());
    const Level* level = std::get_if<Level>(&*text.work);
    const bool mayGoInto = level && tab && (!text.isShareCode || tab->document().isPack());
    if (!text.hasOnlyRuns && !(mayGoInto && tab->editor().pasteLevel(*level)))
        addUnsaved(*text.work);
    for (const files::SharedRun& run : text.runs)
        emit runArrived(run);
}

/// They are all that is taken from a chat, which may well have the code of the pack itself too.
bool Workspace::passOnReportsIn(const LevelFile& file)
{
    if (!file.reports || file.reports->empty() || !current() || m_isReopening)
        return false;
    emit reportsArrived(*file.reports, file.reports.remark());
    return true;
}

void Workspace::report(const LevelFile& file)
{
    if (!file.work)
        return emit failed(file.work.failure().message);
    if (const Level* level = std::get_if<Level>(&*file.work))
        emit opened(*level);
    if (!file.work.remark().isEmpty())
        emit remarked(files::inFile(file.path, {file.work.remark()}).message);
}

void Workspace::presentAgain(const std::vector<LevelFile>& files, const QString& current)
{
    Tab* chosen = this->current();
    {
        // Whoever follows the current tab would build an editor for each one in passing.
        const QScopedValueRollback quiet(m_isReopening, true);
        for (const LevelFile& file : files)
            present(file);
        if (!chosen)
            chosen = tabOf(current);
        if (chosen)
            setCurrentWidget(chosen);
    }
    emit tabsChanged();
}

bool Workspace::save(Tab& tab)
{
    if (tab.packTab())
        return save(*tab.packTab());
    const QString path = tab.file().path();
    if (path.isEmpty() || tab.file().needsSaveAs())
        return saveAs(tab);
    return saveTo(tab, path);
}

bool Workspace::saveAs(Tab& tab)
{
    const QString path = askWhereToSave(this, tab.document().work(), tab.file().path());
    if (!path.isEmpty() && (tab.packTab() || isExportName(tab.document().work(), path))) {
        exportTo(tab, path);
        return false; // That file does not hold the whole level, or the level stays its pack's.
    }
    return !path.isEmpty() && saveTo(tab, path);
}

bool Workspace::closeTab(Tab& tab)
{
    if (askAbout(tab) == Answer::Cancelled)
        return false;
    drop(tab);
    return true;
}

bool Workspace::settleAll()
{
    if (!finishFileJobs())
        return false;
    // Nothing is thrown away until every question has been answered.
    std::vector<Tab*> discarded;
    for (Tab* tab : tabs()) {
        const Answer answer = askAbout(*tab);
        if (answer == Answer::Cancelled)
            return false;
        if (answer == Answer::Discarded)
            discarded.push_back(tab);
    }
    for (Tab* tab : discarded)
        if (tab->file().path().isEmpty() || tab->file().revert().has_value())
            drop(*tab);
    return true;
}

void Workspace::exportTab(Tab& tab, const QString& suffix)
{
    const QString path = askWhereToExport(this, tab.document().work(), tab.file().path(), suffix);
    if (!path.isEmpty())
        exportTo(tab, path);
}

void Workspace::exportTo(Tab& tab, const QString& path)
{
    if (!mayWrite(tab, path))
        return;
    m_fileJobs.add([work = tab.document().work(), path, art = Art::asReceived(tab.skin()),
                    extras = m_pictureExtras,
                    exportPage = m_exportPage] { return exportWork(work, path, art, extras, exportPage); },
                   [this, path](const Result<QStringList>& lost) {
                       if (!lost)
                           emit failed(lost.failure().message);
                       else if (!lost->isEmpty())
                           emit failed(files::inFile(path, {lost->join('\n')}).message);
                       if (lost && current())
                           current()->editor().canvas().announce(
                               tr("Se exportó a %1").arg(QDir::toNativeSeparators(path)));
                   });
}

bool Workspace::finishFileJobs()
{
    bool hasFailed = false;
    const QObject listener;
    connect(this, &Workspace::failed, &listener, [&hasFailed] { hasFailed = true; });
    m_fileJobs.finish();
    return !hasFailed;
}

Workspace::Answer Workspace::askAbout(Tab& tab)
{
    finishTyping();
    if (!tab.document().isModified())
        return Answer::Saved;
    setCurrentWidget(&tab);
    const QMessageBox::StandardButton answer = askWhetherToSave(this, tab.title());
    if (answer == QMessageBox::Discard)
        return Answer::Discarded;
    return answer == QMessageBox::Save && save(tab) ? Answer::Saved : Answer::Cancelled;
}

Tab* Workspace::tabOf(const QString& path) const
{
    const QString wanted = QFileInfo(path).canonicalFilePath();
    for (Tab* tab : tabs())
        if (!wanted.isEmpty() && QFileInfo(tab->file().path()).canonicalFilePath() == wanted)
            return tab;
    return nullptr;
}

bool Workspace::mayWrite(Tab& tab, const QString& path)
{
    return QFileInfo(path) != QFileInfo(tab.file().path()) || !tab.file().isInConflict() ||
           askWhetherToOverwrite(this, tab.title());
}

bool Workspace::saveTo(Tab& tab, const QString& path)
{
    if (!mayWrite(tab, path))
        return false;
    const Tab* holder = tabOf(path);
    const std::optional<Failure> failure =
        holder && holder != &tab ? files::inFile(path, {tr("Está abierto en otra pestaña. Cerrala primero.")})
                                 : tab.file().saveAs(path);
    if (failure) {
        emit failed(failure->message);
        return false;
    }
    lastrun::addRecentFile(path);
    watchFiles();
    emit tabsChanged();
    return true;
}

void Workspace::drop(Tab& tab)
{
    emit aboutToDrop(tab);
    tab.backup().discard();
    removeTab(indexOf(&tab));
    delete &tab;
    watchFiles();
    emit tabsChanged();
}

void Workspace::writeCaption(Tab& tab)
{
    constexpr int widestCaption = 220;
    const int index = indexOf(&tab);
    const QString title = fontMetrics().elidedText(tab.caption(), Qt::ElideRight, widestCaption);
    setTabText(index, plainCaption(title) + (tab.document().isModified() ? " *" : ""));
    const QString whole = tab.packTab() ? tab.packTab()->title() + " › " + tab.title() : tab.title();
    setTabToolTip(
        index, plainTip(tab.file().path().isEmpty() ? whole : QDir::toNativeSeparators(tab.file().path())));
    emit captionChanged();
}

void Workspace::watchFiles()
{
    m_watcher.watch(paths());
}

} // namespace puertas::editor
