#include "app/window/menus/levelshelf.h"

#include "app/storage/progress.h"
#include "model/files/content.h"
#include "model/files/folders.h"
#include "resources/drawing/levelpicture.h"

#include <QDir>

namespace puertas {

LevelShelf::LevelShelf()
{
    m_readSoon.setSingleShot(true);
    m_readSoon.callOnTimeout(this, &LevelShelf::readNext);
}

void LevelShelf::showCampaign(Game game)
{
    m_watcher.reset();
    std::vector<Entry> entries;
    for (const CampaignLevel* level : campaignOf(game))
        entries.push_back({level->path(), {}, level});
    replaceEntries(std::move(entries));
}

void LevelShelf::showUserFolder()
{
    m_watcher = std::make_unique<QFileSystemWatcher>(QStringList{createdPathOf(Folder::Levels)});
    connect(m_watcher.get(), &QFileSystemWatcher::directoryChanged, this, &LevelShelf::listUserFolder);
    connect(m_watcher.get(), &QFileSystemWatcher::fileChanged, this, &LevelShelf::listUserFolder);
    listUserFolder();
}

void LevelShelf::listUserFolder()
{
    QHash<QString, const Entry*> known;
    for (const Entry& entry : m_entries)
        known.insert(entry.path, &entry);

    std::vector<Entry> entries;
    for (const QFileInfo& file :
         QDir(pathOf(Folder::Levels))
             .entryInfoList(files::levelPatterns, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        const Entry* old = known.value(file.filePath());
        entries.push_back(
            old && old->modified == file.lastModified() ? *old : Entry{file.filePath(), file.lastModified()});
    }
    replaceEntries(std::move(entries));
}

void LevelShelf::replaceEntries(std::vector<Entry> entries)
{
    beginResetModel();
    m_entries = std::move(entries);
    m_wanted.clear();
    m_reading.cancel();
    endResetModel();
}

void LevelShelf::setThumbnailSize(QSize pixels)
{
    if (std::exchange(m_thumbnailSize, pixels) != pixels)
        for (Entry& entry : m_entries)
            entry.isRead = false;
}

int LevelShelf::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_entries.size());
}

QVariant LevelShelf::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Entry& entry = m_entries[index.row()];
    if (role == Qt::DisplayRole && entry.builtIn)
        //: A campaign level's number and name.
        return tr("%1. %2").arg(index.row() + 1).arg(entry.builtIn->name());
    if (role == Qt::DisplayRole)
        return entry.name.isEmpty() ? QFileInfo(entry.path).completeBaseName() : entry.name;
    if (role != Qt::DecorationRole)
        return {};
    if (!entry.isRead && std::ranges::count(m_wanted, index.row()) == 0) {
        m_wanted.push_back(index.row());
        m_readSoon.start();
    }
    return entry.thumbnail;
}

LevelShelf::Entry LevelShelf::read(Entry entry, QSize thumbnailSize)
{
    const Result<Level> level = files::loadLevel(entry.path);
    entry.trouble = level ? whyUnplayable(*level) : level.failure();
    if (!level)
        return entry;
    entry.name = infoOf(*level).name;
    entry.game = gameOf(*level);
    entry.recordKey = entry.builtIn ? entry.builtIn->recordKey() : Progress::recordKeyOf(*level);
    // Drawn larger and shrunk, so that a middling map keeps its art instead of going flat.
    entry.thumbnail = thumbnailOf(*level, 2 * thumbnailSize)
                          .scaled(thumbnailSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return entry;
}

void LevelShelf::readNext()
{
    std::erase_if(m_wanted, [this](int row) { return m_entries[row].isRead; });
    if (m_wanted.empty() || m_reading.isRunning())
        return;
    const int row = m_wanted.back();
    if (m_watcher) // Before the reading, or a change just after it would be missed.
        m_watcher->addPath(m_entries[row].path);
    m_reading.start(
        [entry = m_entries[row], size = m_thumbnailSize](const IsCancelled&) { return read(entry, size); },
        [this, row, size = m_thumbnailSize](const Entry& entry) {
            m_entries[row] = entry;
            m_entries[row].isRead = size == m_thumbnailSize;
            emit dataChanged(index(row), index(row));
            m_readSoon.start();
        });
}

} // namespace puertas
