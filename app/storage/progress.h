#pragma once

#include "model/core/names.h"
#include "model/jobs/backgroundjob.h"
#include "model/level.h"
#include "resources/campaign/campaign.h"

#include <QDate>
#include <QMap>
#include <QObject>

#include <set>

namespace puertas {

/// Something that a win may achieve besides its result. Once achieved, it stays.
enum class Feat { Par, SideGoal, OnTheDay };
inline constexpr auto featNames = namesOf<Feat>("par", "side-goal", "on-the-day");

/// One day's challenge, which is the same for everyone.
struct Daily {
    QString series; ///< Which of the daily challenges.
    QDate day;

    Seed seed() const { return Seed(day.year() * 10000 + day.month() * 100 + day.day()); }
    QString recordKey() const { return series + '/' + day.toString(Qt::ISODate); }
    /// From 1 to 3: it grows through the week.
    int difficulty() const
    {
        return day.dayOfWeek() == Qt::Monday ? 1 : day.dayOfWeek() <= Qt::Thursday ? 2 : 3;
    }
};

/// The best that a player has done at one level or mode. A higher score wins, and then a shorter time.
struct Record {
    int score = 0; ///< Candy; 0 in the games that only race.
    int time = 0;  ///< Visits, steps, ticks or turns.
    int stars = 0;
    std::set<Feat> feats = {};

    bool operator==(const Record&) const = default;
};

/// How far a player has got through a campaign.
struct Totals {
    int levels = 0; ///< That can be played.
    int won = 0;
    int stars = 0;
    int mostStars = 0;                 ///< Towers give none.
    int turns = 0;                     ///< The best of each mission that is won, together.
    int ticks = 0;                     ///< Likewise for towers.
    int candy = 0;                     ///< And for streets.
    std::optional<CampaignLevel> next; ///< The first that is not won.
};

/// The player's records, each under the key of its level or mode, in a file of the data folder.
class Progress : public QObject {
    Q_OBJECT

public:
    /// Reads the file. A damaged one is set aside. One that is newer or unreadable is never written over.
    void load();

    // Release 1 knew a level by its whole file, so its record can only be carried over where the level is at
    // hand.
    /// For a level that has just been opened.
    void inheritFor(const Level& level);
    /// Looks through these files, off the UI thread, unless that has been done before.
    void inheritForFiles(const std::function<QStringList()>& listPaths);
    std::optional<Record> best(const QString& recordKey) const;
    Totals totalsOf(const CampaignPtr& campaign) const;
    /// Where to go on with a game's own campaign: its first level, once all are won.
    CampaignLevel nextLevelOf(Game game) const;
    /// How many records have keys that begin so.
    int countOf(const QString& prefix) const;
    /// For how many days in a row it has been won on the day itself, up to this one or, while that is still
    /// to do, the one before.
    int streakUpTo(Daily daily) const;
    /// Keeps whatever is better in a result, and says whether it beat an earlier record.
    bool submit(const QString& recordKey, const Record& result);

signals:
    void troubled(const QString& message);
    void inherited();

private:
    /// The key that release 1 gave a level, and today's.
    using KeyChange = std::pair<QString, QString>;
    static KeyChange keyChangeOf(const Level& level);

    bool hasRecordsOfRelease1() const;
    void inherit(const std::vector<KeyChange>& changes);
    bool merge(const QString& recordKey, const Record& result);
    /// Reads the file again, makes a change and writes it, while no other running copy can.
    void update(const std::function<void()>& change);
    void save();

    QMap<QString, Record> m_records;
    QJsonObject m_otherKeys;
    QMap<QString, QJsonObject> m_otherKeysOfRecords;
    bool m_mayWrite = true; ///< False while a file that could not be read is in the way.
    BackgroundJob m_search;
};

} // namespace puertas
