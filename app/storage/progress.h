#pragma once

#include "model/jobs/jobqueue.h"
#include "model/packs/journey.h"
#include "model/rules/core/names.h"

#include <QDate>
#include <QJsonObject>
#include <QMap>

#include <set>

namespace puertas {

/// Something that a win may achieve besides its result. Once achieved, it stays.
enum class Feat { Par, SideGoal, OnTheDay };
inline constexpr auto featNames = namesOf<Feat>("par", "side-goal", "on-the-day");

/// The best that a player has done at one level or mode. A higher score wins, and then a shorter time.
struct Record {
    int score = 0; ///< Candy; 0 in the games that only race.
    int time = 0;  ///< Visits, steps, ticks or turns.
    int stars = 0;
    std::set<Feat> feats = {};
    /// Those that were met, by name, since a level keeps its record when its side goal changes.
    std::set<QString> sideGoals = {};

    bool operator==(const Record&) const = default;
};
using Records = QMap<QString, Record>;

inline QString dailyRecordKeyOf(const QString& series, QDate day)
{
    return series + '/' + day.toString(Qt::ISODate);
}

/// How far a player has got through a campaign.
struct Totals {
    int levels = 0; ///< That can be played.
    int won = 0;
    int stars = 0;                     ///< With those of levels that have changed since.
    int mostStars = 0;                 ///< Towers give none.
    int turns = 0;                     ///< The best of each mission that is won, together.
    int ticks = 0;                     ///< Likewise for towers.
    int candy = 0;                     ///< And for streets.
    std::optional<CampaignLevel> next; ///< The first that is open and not won.
};

/// The player's records, each under the key of its level or mode, in a file of the data folder.
///
/// A change holds at once, and is written off the UI thread. Each write first takes in what other running
/// copies have written. Nothing in the file ever gets worse, so that is a plain merge.
class Progress : public QObject {
    Q_OBJECT

public:
    /// Reads the file. A damaged one is set aside. One that is newer or unreadable is never written over.
    void load();

    const Records& records() const { return m_contents.records; }
    std::optional<Record> best(const QString& recordKey) const;
    /// Likewise, without its flag unless that was won for this side goal.
    std::optional<Record> best(const QString& recordKey, const QString& sideGoal) const;
    /// Any level that has been begun is open in it.
    Journey journeyOf(const CampaignPtr& campaign) const;
    Totals totalsOf(const CampaignPtr& campaign) const;
    /// Where to go on with a game's own campaign: its first level, once all are won.
    CampaignLevel nextLevelOf(Game game) const;
    /// How many records have keys that begin so.
    int countOf(const QString& prefix) const;
    /// For how many days in a row a daily has been won on time, up to this one or, while that is still to
    /// do, the one before.
    int streakUpTo(const QString& series, QDate day) const;

    /// Whether a scene or an ending has been shown.
    bool hasSeen(const QString& key) const { return m_contents.seen.contains(key); }

    void markSeen(const QString& key);
    void markBegun(const QString& recordKey) { markSeen(begunKeyOf(recordKey)); }
    /// While it holds, it opens every journey's levels. It is not remembered as earned.
    void setEverythingOpen(bool isOpen);
    /// Notes what the player has earned in this edition of a pack, for it to count in any other.
    void remember(const CampaignPtr& campaign);
    /// Keeps whatever is better in a result, and says whether it beat an earlier record.
    bool submit(const QString& recordKey, const Record& result);
    void submitAll(const Records& results);
    /// Notes that a level has taken at least so many hints, and returns how many it has.
    int raiseHints(const QString& recordKey, int hints);
    /// Waits for whatever is being written. False, after troubled(), if any of it could not be.
    bool finishWriting();

signals:
    void troubled(const QString& message);
    /// Records have come, or levels have opened or shut, other than by a game.
    void enriched();

private:
    struct Contents {
        Records records = {};
        QMap<QString, int> hints = {};
        std::set<QString> seen = {};
        std::vector<packs::Outline> editions = {}; ///< Of each pack, oldest first.
        QJsonObject otherKeys = {};
        QMap<QString, QJsonObject> otherKeysOfRecords = {};

        bool merge(const QString& recordKey, const Record& result);
        void merge(const packs::Outline& edition);
        void merge(const Contents& other);
        QByteArray toJson() const;
    };
    /// What came of reading the file, and perhaps of writing it.
    struct Visit {
        Contents found = {};
        QString readTrouble = {};
        bool isInTheWay = false; ///< A file that could not be read is still there.
        std::optional<Failure> writeFailure = {};
    };

    static QString begunKeyOf(const QString& recordKey) { return "begun/" + recordKey; }
    Journey earnedJourneyOf(const CampaignPtr& campaign) const;
    static Visit readFile();
    void takeIn(const Visit& visit);
    void save();

    Contents m_contents;
    bool m_isEverythingOpen = false;
    bool m_isFileInTheWay = false;
    int m_failures = 0;
    JobQueue m_writer;
};

} // namespace puertas
