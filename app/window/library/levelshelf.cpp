#include "app/window/library/levelshelf.h"

#include "model/files/content.h"
#include "model/files/folders.h"
#include "resources/drawing/levelpicture.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QHash>

namespace puertas {
namespace {

using ShelfEntry = LevelShelf::Entry;

constexpr int mostListedFiles = 10'000;

/// Reads its file into it, and returns a level to picture it by.
std::optional<Level> readInto(ShelfEntry& entry)
{
    entry.isIndexed = true;
    const Result<QString> text = files::loadText(entry.path);
    const Result<Work> work = text ? files::parseWork(*text) : text.failure();
    if (!work) {
        entry.trouble = work.failure();
        return std::nullopt;
    }
    if (const Pack* pack = std::get_if<Pack>(&*work)) {
        const bool isInstalled = QFileInfo(entry.path).path() == pathOf(Folder::Packs);
        entry.pack = std::make_shared<Campaign>(*pack, isInstalled ? Campaign::Origin::Installed
                                                                   : Campaign::Origin::Loose);
        entry.game = entry.pack->game();
        return pack->entries.empty() ? std::nullopt : std::optional(pack->entries.front().level());
    }
    const auto& level = std::get<Level>(*work);
    entry.trouble = whyUnplayable(level);
    entry.name = infoOf(level).name;
    entry.game = gameOf(level);
    entry.recordKey = ownRecordKeyOf(level);
    return level;
}

ShelfEntry drawn(ShelfEntry entry, QSize size)
{
    entry.drawnFor = size;
    // Drawn larger and shrunk, so that a middling map keeps its art instead of going flat.
    if (const std::optional<Level> level = entry.level ? entry.level->entry().level() : readInto(entry))
        entry.thumbnail =
            thumbnailOf(*level, 2 * size).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return entry;
}

} // namespace

QString LevelShelf::Entry::title() const
{
    if (level)
        //: A campaign level's number and name.
        return tr("%1. %2").arg(level->index + 1).arg(level->name());
    if (pack)
        return pack->name();
    return !name.isEmpty() ? name
           : isFolder      ? QFileInfo(path).fileName()
                           : QFileInfo(path).completeBaseName();
}

LevelShelf::LevelShelf()
{
    m_drawSoon.setSingleShot(true);
    m_drawSoon.callOnTimeout(this, &LevelShelf::drawNext);
    m_listSoon.setSingleShot(true);
    m_listSoon.setInterval(std::chrono::milliseconds(50)); // Copying many files in is one change.
    m_listSoon.callOnTimeout(this, &LevelShelf::listFolder);
}

void LevelShelf::showCampaign(const CampaignPtr& campaign)
{
    m_folder.clear();
    m_watcher.reset();
    m_listSoon.stop();
    std::vector<Entry> entries;
    for (const CampaignLevel& level : levelsOf(campaign))
        entries.push_back({.path = {},
                           .level = level,
                           .isIndexed = true,
                           .game = level.game(),
                           .trouble = campaign->isPlayableAt(level.index)
                                          ? std::nullopt
                                          : whyUnplayable(level.entry().level()),
                           .recordKey = level.recordKey()});
    replaceEntries(std::move(entries));
}

void LevelShelf::showFolder(const QString& folder)
{
    m_folder = folder;
    m_watcher = std::make_unique<QFileSystemWatcher>(
        QStringList{createdPathOf(Folder::Levels), createdPathOf(Folder::Packs)});
    for (const auto signal : {&QFileSystemWatcher::directoryChanged, &QFileSystemWatcher::fileChanged})
        connect(m_watcher.get(), signal, &m_listSoon, qOverload<>(&QTimer::start));
    listFolder();
}

void LevelShelf::listFolder()
{
    QHash<QString, const Entry*> known;
    for (const Entry& entry : m_entries)
        known.insert(entry.path, &entry);

    std::vector<Entry> entries;
    const auto addAll = [&](const QString& folder) {
        const std::size_t first = entries.size();
        for (QDirIterator found(folder, files::levelPatterns,
                                QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot,
                                QDirIterator::Subdirectories);
             found.hasNext() && entries.size() < mostListedFiles;) {
            const QFileInfo file = found.nextFileInfo();
            const Entry* old = known.value(file.filePath());
            entries.push_back(old && old->modified == file.lastModified()
                                  ? *old
                                  : Entry{.path = file.filePath(),
                                          .modified = file.lastModified(),
                                          .isFolder = file.isDir(),
                                          .isIndexed = file.isDir()});
            if (file.isDir())
                m_watcher->addPath(file.filePath());
        }
        std::sort(entries.begin() + first, entries.end(), [](const Entry& a, const Entry& b) {
            return a.isFolder != b.isFolder ? a.isFolder : a.path.compare(b.path, Qt::CaseInsensitive) < 0;
        });
    };
    if (m_folder == pathOf(Folder::Levels))
        addAll(pathOf(Folder::Packs));
    else
        m_watcher->addPath(m_folder);
    addAll(m_folder);
    replaceEntries(std::move(entries));
}

void LevelShelf::replaceEntries(std::vector<Entry> entries)
{
    beginResetModel();
    m_entries = std::move(entries);
    m_shown = entriesToShow();
    m_wanted.clear();
    m_drawing.cancel();
    endResetModel();
    indexNext();
}

void LevelShelf::setFilter(Filter filter)
{
    m_filter = std::move(filter);
    refilter();
}

std::vector<int> LevelShelf::entriesToShow() const
{
    const QString packs = pathOf(Folder::Packs);
    std::vector<int> shown;
    for (int i = 0; i < std::ssize(m_entries); ++i) {
        const Entry& entry = m_entries[i];
        const bool isHere =
            entry.level || entry.path.startsWith(packs) || entry.path.lastIndexOf('/') == m_folder.size();
        if (m_filter ? m_filter(entry) : isHere)
            shown.push_back(i);
    }
    return shown;
}

void LevelShelf::refilter()
{
    std::vector<int> shown = entriesToShow();
    if (shown == m_shown)
        return;
    beginResetModel();
    m_shown = std::move(shown);
    endResetModel();
}

int LevelShelf::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
}

QVariant LevelShelf::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int place = m_shown[index.row()];
    const Entry& entry = m_entries[place];
    if (role == Qt::DisplayRole)
        return entry.title();
    if (role != Qt::DecorationRole)
        return {};
    if (!entry.isFolder && entry.drawnFor != m_thumbnailSize) {
        std::erase(m_wanted, place);
        m_wanted.push_back(place);
        m_drawSoon.start();
    }
    return entry.thumbnail;
}

void LevelShelf::indexNext()
{
    constexpr std::size_t batchSize = 100;
    using Batch = std::vector<std::pair<int, Entry>>;
    Batch batch;
    for (int i = 0; i < std::ssize(m_entries) && batch.size() < batchSize; ++i)
        if (!m_entries[i].isIndexed)
            batch.emplace_back(i, m_entries[i]);
    if (batch.empty())
        return m_indexing.cancel();

    const auto readAll = [batch](const IsCancelled& isCancelled) {
        Batch read = batch;
        for (auto& [place, entry] : read)
            if (!isCancelled())
                readInto(entry);
        return read;
    };
    m_indexing.start(readAll, [this](const Batch& read) {
        for (const auto& [place, entry] : read)
            if (!m_entries[place].isIndexed)
                m_entries[place] = entry;
        refilter();
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1));
        indexNext();
    });
}

void LevelShelf::drawNext()
{
    constexpr std::ptrdiff_t mostWanted =
        40; // Older wishes have scrolled out of view, and come again if they return.
    std::erase_if(m_wanted, [this](int place) { return m_entries[place].drawnFor == m_thumbnailSize; });
    m_wanted.erase(m_wanted.begin(), m_wanted.end() - std::min(mostWanted, std::ssize(m_wanted)));
    if (m_wanted.empty() || m_drawing.isRunning())
        return;
    const int place = m_wanted.back();
    if (m_watcher) // Before the reading, or a change just after it would be missed.
        m_watcher->addPath(m_entries[place].path);
    m_drawing.start(
        [entry = m_entries[place], size = m_thumbnailSize](const IsCancelled&) { return drawn(entry, size); },
        [this, place](const Entry& entry) {
            m_entries[place] = entry;
            if (const auto row = std::ranges::find(m_shown, place); row != m_shown.end())
                emit dataChanged(index(int(row - m_shown.begin())), index(int(row - m_shown.begin())));
            m_drawSoon.start();
        });
}

} // namespace puertas
