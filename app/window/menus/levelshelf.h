#pragma once

#include "model/jobs/backgroundjob.h"
#include "resources/campaign/campaign.h"

#include <QAbstractListModel>
#include <QDateTime>
#include <QFileSystemWatcher>
#include <QImage>
#include <QTimer>

namespace puertas {

class Progress;

/// A list of levels: a game's campaign, or the user's folder as it changes. A level is read only once a
/// view asks about it, one at a time and off the UI thread, so a thousand files cost no more than ten.
class LevelShelf : public QAbstractListModel {
    Q_OBJECT

public:
    struct Entry {
        QString path;
        QDateTime modified;
        const CampaignLevel* builtIn = nullptr;
        bool isRead = false;
        QString name = {};
        std::optional<Game> game = {};
        std::optional<Failure> trouble = {}; ///< Why it cannot be played.
        QString recordKey = {};
        QImage thumbnail = {};
    };

    LevelShelf();

    void showCampaign(Game game);
    void showUserFolder();
    void setThumbnailSize(QSize pixels);

    const Entry& entry(int row) const { return m_entries[row]; }
    int rowCount(const QModelIndex& parent = {}) const override;
    /// Asking for the decoration is what gets a level read.
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// The entry with its level read into it. Safe to call from any thread.
    static Entry read(Entry entry, QSize thumbnailSize);

    void replaceEntries(std::vector<Entry> entries);
    void listUserFolder();
    void readNext();

    std::vector<Entry> m_entries;
    QSize m_thumbnailSize{192, 120};
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    mutable std::vector<int> m_wanted; ///< The latest is read first, since it is the likeliest to be in view.
    mutable QTimer m_readSoon;
    BackgroundJob m_reading;
};

} // namespace puertas
