#include "app/window/library/levelshelf.h"

#include "model/files/content.h"
#include "model/files/folders.h"
#include "model/packs/collection.h"
#include "resources/drawing/levelpicture.h"
#include "resources/drawing/sprites.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QStyle>

namespace puertas {
namespace {

using ShelfEntry = LevelShelf::Entry;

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
        entry.pack = Campaign::readAt(entry.path, *pack);
        entry.game = entry.pack->game();
        entry.words = searchable(pack->info.name + '\n' + entry.title());
        return pack->entries.empty() ? std::nullopt : std::optional(pack->entries.front().level());
    }
    const auto& level = std::get<Level>(*work);
    entry.trouble = whyUnplayable(level);
    entry.name = infoOf(level).name;
    entry.words = searchable(entry.name + '\n' + QFileInfo(entry.path).completeBaseName());
    entry.game = gameOf(level);
    entry.recordKey = ownRecordKeyOf(level);
    entry.sideGoal = sideGoalOf(level);
    return level;
}

ShelfEntry drawn(ShelfEntry entry, QSize size)
{
    entry.drawnFor = size;
    const std::optional<Level> level = entry.level ? entry.level->load() : readInto(entry);
    const CampaignPtr campaign = entry.level ? entry.level->campaign : entry.pack;
    const Art art{campaign ? campaign->pack().skin : Skin()};
    if (entry.pack && art.skin.pictures.contains(Skin::cover)) {
        const QSize whole =
            art.skin.pictures[Skin::cover].size().scaled(size, Qt::KeepAspectRatioByExpanding);
        // A very long one is squeezed, or it would be huge.
        const QImage cover = sprites::image(sprites::named(Skin::cover), whole.boundedTo(2 * size), art);
        entry.thumbnail =
            cover.copy(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, cover.rect()));
    } else if (level) {
        // Drawn larger and shrunk, so that a middling map keeps its art instead of going flat.
        entry.thumbnail =
            thumbnailOf(*level, 2 * size, art).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return entry;
}

/// All that is in a folder and below it, after the packs if it is the top one. An entry that has not changed
/// stays as it was known. Nothing if it is cancelled.
std::optional<std::vector<ShelfEntry>> entriesIn(const QString& folder, const std::vector<ShelfEntry>& known,
                                                 const IsCancelled& isCancelled)
{
    QHash<QString, const ShelfEntry*> byPath;
    for (const ShelfEntry& entry : known)
        byPath.insert(entry.path, &entry);

    std::vector<ShelfEntry> entries;
    for (const QString& root : folder == pathOf(Folder::Levels) ? QStringList{pathOf(Folder::Packs), folder}
                                                                : QStringList{folder}) {
        const std::ptrdiff_t first = std::ssize(entries);
        for (QDirIterator found(root, files::levelPatterns,
                                QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot,
                                QDirIterator::Subdirectories);
             found.hasNext();) {
            if (isCancelled())
                return std::nullopt;
            const QFileInfo file = found.nextFileInfo();
            ShelfEntry entry{.path = file.filePath(),
                             .modified = file.lastModified(),
                             .isFolder = file.isDir(),
                             .isIndexed = file.isDir()};
            entry.words = searchable(entry.title());
            const ShelfEntry* old = byPath.value(entry.path);
            entries.push_back(old && old->modified == entry.modified ? *old : entry);
        }
        std::sort(entries.begin() + first, entries.end(), [](const ShelfEntry& a, const ShelfEntry& b) {
            return a.isFolder != b.isFolder ? a.isFolder : a.path.compare(b.path, Qt::CaseInsensitive) < 0;
        });
    }
    return entries;
}

} // namespace

QString searchable(const QString& text)
{
    static const QRegularExpression accent("\\p{Mn}");
    return text.normalized(QString::NormalizationForm_D).remove(accent).toCaseFolded();
}

QString LevelShelf::Entry::title() const
{
    if (level)
        //: %1 is a campaign level's number, and %2 its name.
        return tr("%1. %2").arg(level->index + 1).arg(level->name());
    // A file of several boards or codes is a pack with no name but the file's.
    if (pack && (!pack->pack().info.name.isEmpty() || pack->origin() == Campaign::Origin::Installed))
        return pack->name();
    return !name.isEmpty() ? name
           : isFolder      ? QFileInfo(path).fileName()
                           : QFileInfo(path).completeBaseName();
}

bool LevelShelf::Entry::answersTo(const QString& wanted) const
{
    return id() == wanted || (pack && packs::pathOfPack(pack->id()) == wanted);
}

LevelShelf::LevelShelf()
{
    m_drawSoon.setSingleShot(true);
    m_drawSoon.callOnTimeout(this, &LevelShelf::drawNext);
    m_listSoon.setSingleShot(true);
    m_listSoon.setInterval(std::chrono::milliseconds(50)); // Copying many files in is one change.
    m_listSoon.callOnTimeout(this, &LevelShelf::listFolder);
}

void LevelShelf::showCampaign(const Journey& journey)
{
    const CampaignPtr& campaign = journey.campaign();
    m_journey = journey;
    m_folder.clear();
    m_watcher.reset();
    m_listSoon.stop();
    m_listing.cancel();
    std::vector<Entry> entries;
    for (const CampaignLevel& level : levelsOf(campaign))
        entries.push_back({.path = {},
                           .level = level,
                           .stop = journey.at(level.index),
                           .isIndexed = true,
                           .game = level.game(),
                           .trouble = campaign->isPlayableAt(level.index)
                                          ? std::nullopt
                                          : whyUnplayable(level.entry().level()),
                           .recordKey = level.recordKey(),
                           .sideGoal = sideGoalOf(level.entry().level())});
    replaceEntries(std::move(entries));
}

void LevelShelf::showFolder(const QString& folder)
{
    m_journey.reset();
    m_folder = folder;
    m_watcher = std::make_unique<QFileSystemWatcher>(
        QStringList{createdPathOf(Folder::Levels), createdPathOf(Folder::Packs)});
    for (const auto signal : {&QFileSystemWatcher::directoryChanged, &QFileSystemWatcher::fileChanged})
        connect(m_watcher.get(), signal, &m_listSoon, qOverload<>(&QTimer::start));
    m_watcher->addPath(folder);
    constexpr int mostListedAtOnce = 500; // So that a small library is there in its first frame.
    if (auto few = entriesIn(folder, {}, [count = 0]() mutable { return ++count > mostListedAtOnce; }))
        replaceEntries(std::move(*few));
    else
        listFolder();
}

void LevelShelf::listFolder()
{
    m_listing.start(
        std::bind_front(entriesIn, m_folder, m_entries),
        [this](std::optional<std::vector<Entry>> entries) { replaceEntries(std::move(*entries)); });
}

void LevelShelf::replaceEntries(std::vector<Entry> entries)
{
    // Watches are scarce. A subfolder that gets none is searched as it was listed, and watched once entered.
    constexpr int mostWatchedFolders = 500;
    for (int watched = 0; const Entry& entry : entries)
        if (entry.isFolder && ++watched <= mostWatchedFolders)
            m_watcher->addPath(entry.path);
    beginResetModel();
    m_entries = std::move(entries);
    m_shown = entriesToShow(0, int(m_entries.size()));
    m_wanted.clear();
    m_drawing.cancel();
    endResetModel();
    indexFrom(0);
}

void LevelShelf::setFilter(Filter filter)
{
    m_filter = std::move(filter);
    refilter(0, int(m_entries.size()));
}

std::vector<int> LevelShelf::entriesToShow(int first, int end) const
{
    const QString packs = pathOf(Folder::Packs);
    const auto isHere = [&](const Entry& entry) {
        return entry.level || entry.path.startsWith(packs) || entry.path.lastIndexOf('/') == m_folder.size();
    };
    const auto isWanted = [&](const Entry& entry) { return m_filter ? m_filter(entry) : isHere(entry); };
    // An added pack makes way for the user's own file of it, which leads to the same page and can be edited.
    const auto hasOwnTwin = [&](const Entry& added) {
        return added.pack && added.pack->origin() == Campaign::Origin::Installed &&
               std::ranges::any_of(m_entries, [&](const Entry& own) {
                   return own.pack && own.pack->origin() == Campaign::Origin::Loose &&
                          own.pack->id() == added.pack->id() && isWanted(own) &&
                          own.pack->pack() == added.pack->pack();
               });
    };
    std::vector<int> shown;
    for (int i = first; i < end; ++i)
        if (isWanted(m_entries[i]) && !hasOwnTwin(m_entries[i]))
            shown.push_back(i);
    return shown;
}

void LevelShelf::refilter(int first, int end)
{
    const std::vector<int> shown = entriesToShow(first, end);
    const auto from = std::ranges::lower_bound(m_shown, first);
    const auto to = std::ranges::lower_bound(m_shown, end);
    if (std::equal(from, to, shown.begin(), shown.end()))
        return;
    beginResetModel();
    m_shown.insert(m_shown.erase(from, to), shown.begin(), shown.end());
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

void LevelShelf::indexFrom(int first)
{
    constexpr std::size_t batchSize = 100;
    if (first == std::ssize(m_entries))
        return m_indexing.cancel();
    using Batch = std::vector<std::pair<int, Entry>>;
    Batch batch;
    int end = first;
    for (; end < std::ssize(m_entries) && batch.size() < batchSize; ++end)
        if (!m_entries[end].isIndexed)
            batch.emplace_back(end, m_entries[end]);

    const auto readAll = [batch](const IsCancelled& isCancelled) {
        Batch read = batch;
        for (auto& [place, entry] : read)
            if (!isCancelled())
                readInto(entry);
        return read;
    };
    m_indexing.start(readAll, [this, first, end](const Batch& read) {
        for (const auto& [place, entry] : read)
            if (!m_entries[place].isIndexed)
                m_entries[place] = entry;
        const bool hasPack = std::ranges::any_of(m_entries.begin() + first, m_entries.begin() + end,
                                                 [](const Entry& entry) { return entry.pack != nullptr; });
        refilter(hasPack ? 0 : first, end);
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1));
        indexFrom(end);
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
