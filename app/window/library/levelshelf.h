#pragma once

#include "model/jobs/backgroundjob.h"
#include "model/packs/journey.h"

#include <QAbstractListModel>
#include <QDateTime>
#include <QFileSystemWatcher>
#include <QImage>
#include <QTimer>

namespace puertas {

/// A list of cards: a campaign's levels, or the user's packs, folders and levels as they change.
///
/// The user's files are listed off the UI thread, unless they are few, and then indexed there in batches, so
/// that they can be searched. A thumbnail is drawn only once a view asks for it, one at a time. So there is
/// no limit to how many there are.
class LevelShelf : public QAbstractListModel {
    Q_OBJECT

public:
    struct Entry {
        QString path; ///< Empty for a campaign's level.
        QDateTime modified = {};
        bool isFolder = false;
        std::optional<CampaignLevel> level = {};
        Journey::Stop stop = {};
        QString words = {}; ///< What a search finds it by, as searchable() gives them.

        // Known once it is indexed.
        bool isIndexed = false;
        CampaignPtr pack = {};
        QString name = {};
        std::optional<Game> game = {};
        std::optional<Failure> trouble = {}; ///< Why it cannot be played.
        QString recordKey = {};
        QString sideGoal = {};

        QImage thumbnail = {};
        QSize drawnFor = {};

        /// Tells it from the others on its shelf.
        QString id() const { return level ? QString::number(level->index) : path; }
        /// A pack's own file also answers to the id of its added copy, for which it stands.
        bool answersTo(const QString& wanted) const;
        QString title() const;
    };
    /// Says which entries to show. With one, those of all the subfolders are candidates.
    using Filter = std::function<bool(const Entry&)>;

    LevelShelf();

    void showCampaign(const Journey& journey);
    /// The user's folder of levels, with the installed packs, or one of its subfolders.
    void showFolder(const QString& folder);
    void setFilter(Filter filter);
    void setThumbnailSize(QSize pixels) { m_thumbnailSize = pixels; }

    /// Whether the folder's files are still being looked for.
    bool isListing() const { return m_listing.isRunning(); }
    /// If it shows a campaign.
    const std::optional<Journey>& journey() const { return m_journey; }
    const Entry& entry(int row) const { return m_entries[m_shown[row]]; }
    int rowCount(const QModelIndex& parent = {}) const override;
    /// Asking for the decoration is what gets it drawn.
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void listFolder();
    void replaceEntries(std::vector<Entry> entries);
    /// These take a range of the entries.
    std::vector<int> entriesToShow(int first, int end) const;
    void refilter(int first, int end);
    void indexFrom(int first);
    void drawNext();

    QString m_folder; ///< Empty for a campaign.
    std::optional<Journey> m_journey;
    std::vector<Entry> m_entries;
    std::vector<int> m_shown;
    Filter m_filter;
    QSize m_thumbnailSize{192, 120};
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    QTimer m_listSoon;
    mutable std::vector<int>
        m_wanted; ///< The latest is drawn first, since it is the likeliest to be in view.
    mutable QTimer m_drawSoon;
    BackgroundJob m_listing;
    BackgroundJob m_indexing;
    BackgroundJob m_drawing;
};

/// Without case or accents, which nobody types into a search.
QString searchable(const QString& text);

} // namespace puertas
