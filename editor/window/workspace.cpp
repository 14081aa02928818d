#include "editor/window/workspace.h"

#include "editor/storage/session.h"
#include "editor/window/filedialogs.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "resources/drawing/sprites.h"
#include "resources/export.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QSpinBox>
#include <QTabBar>

namespace puertas::editor {

Workspace::Workspace()
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideRight);
    keepWritten(tabBar(), &QWidget::setAccessibleName, [] { return tr("Niveles abiertos"); });
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { closeTab(*tabs()[index]); });
    connect(this, &QTabWidget::currentChanged, this, &Workspace::tabsChanged);

    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(100));
    connect(&m_settling, &QTimer::timeout, this, &Workspace::checkFiles);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_settling, qOverload<>(&QTimer::start));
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

Tab* Workspace::add(const Level& level, const QString& path)
{
    auto* tab = new Tab(level, path);
    addTab(tab, sprites::icon(gameOf(level) == Game::Snake ? "snake.png" : "door-leaf.png"), {});
    keepWritten(tab, [this, tab] { writeCaption(*tab); });
    connect(tab, &Tab::captionChanged, this, [this, tab] { writeCaption(*tab); });
    connect(&tab->backup(), &Backup::failed, this, [this](const QString& reason) {
        emit failed(tr("No se pudo hacer la copia de recuperación, así que guardá seguido.") + '\n' + reason);
    });
    watchFiles();
    setCurrentWidget(tab);
    return tab;
}

Tab* Workspace::open(const QString& path)
{
    if (Tab* tab = tabOf(path)) {
        setCurrentWidget(tab);
        return tab;
    }
    const Result<Level> level = files::loadLevel(path);
    if (!level) {
        emit failed(level.failure().message);
        return nullptr;
    }
    const QString absolute = QFileInfo(path).absoluteFilePath();
    session::addRecentFile(absolute);
    return add(*level, absolute);
}

void Workspace::reopen(const QStringList& paths, const QString& current)
{
    Tab* chosen = this->current();
    {
        // Whoever follows the current tab would build an editor for each one in passing.
        const QSignalBlocker quiet(this);
        for (const QString& path : paths)
            if (const Result<Level> level = files::loadLevel(path); level && !tabOf(path))
                add(*level, path);
        if (!chosen)
            chosen = tabOf(current);
        if (chosen)
            setCurrentWidget(chosen);
    }
    emit tabsChanged();
    for (const QString& path : paths)
        if (!tabOf(path))
            open(path); // To say why it cannot be.
}

bool Workspace::save(Tab& tab)
{
    const QString path = tab.file().path();
    return path.isEmpty() || files::isTextBoard(path) ? saveAs(tab) : saveTo(tab, path);
}

bool Workspace::saveAs(Tab& tab)
{
    const QString path = askWhereToSave(this, tab.document().level(), tab.file().path());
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
        if (tab->file().path().isEmpty() || tab->file().reload().has_value())
            drop(*tab);
    return true;
}

void Workspace::exportTab(Tab& tab)
{
    const QString path = askWhereToExport(this, tab.document().level(), tab.file().path());
    if (path.isEmpty())
        return;
    const Result<QStringList> lost = exportLevel(tab.document().level(), path);
    if (!lost)
        emit failed(lost.failure().message);
    else if (!lost->isEmpty())
        emit failed(lost->join('\n'));
}

void Workspace::finishTyping()
{
    if (auto* spin = qobject_cast<QSpinBox*>(QApplication::focusWidget()))
        spin->interpretText();
}

Workspace::Answer Workspace::askAbout(Tab& tab)
{
    finishTyping();
    if (!tab.document().isModified())
        return Answer::Saved;
    setCurrentWidget(&tab);
    QMessageBox box(QMessageBox::Warning, tr("Cambios sin guardar"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("¿Querés guardar los cambios de «%1»?").arg(tab.title()));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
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

bool Workspace::saveTo(Tab& tab, const QString& path)
{
    const Tab* holder = tabOf(path);
    const std::optional<Failure> failure =
        holder && holder != &tab ? files::inFile(path, {tr("Está abierto en otra pestaña. Cerrala primero.")})
                                 : tab.file().saveAs(path);
    if (failure) {
        emit failed(failure->message);
        return false;
    }
    session::addRecentFile(path);
    watchFiles();
    emit tabsChanged();
    return true;
}

void Workspace::drop(Tab& tab)
{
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
    const QString title = fontMetrics().elidedText(tab.title(), Qt::ElideRight, widestCaption);
    setTabText(index, plainCaption(title) + (tab.document().isModified() ? " *" : ""));
    setTabToolTip(index, plainTip(tab.file().path().isEmpty() ? tab.title()
                                                              : QDir::toNativeSeparators(tab.file().path())));
    emit captionChanged();
}

void Workspace::watchFiles()
{
    // Folders too, since a file that is replaced or removed stops being watched.
    QSet<QString> wanted;
    for (Tab* tab : tabs())
        if (const QString& path = tab->file().path(); !path.isEmpty())
            wanted << path << QFileInfo(path).path();
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        if (!wanted.remove(watched))
            m_watcher.removePath(watched);
    for (const QString& path : wanted)
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
}

void Workspace::checkFiles()
{
    watchFiles();
    for (Tab* tab : tabs())
        tab->file().checkDisk();
}

} // namespace puertas::editor
