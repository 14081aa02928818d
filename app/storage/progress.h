#pragma once

#include "model/level.h"

#include <QMap>
#include <QObject>

namespace puertas {

/// The best that a player has done at one level or mode. A higher score wins, and then a shorter time.
struct Record {
    int score = 0; ///< Candy; 0 in the games that only race.
    int time = 0;  ///< Visits, ticks or turns.
    int stars = 0;
    bool operator==(const Record&) const = default;
};

/// The player's records, each under the key of its level or mode, in a file of the data folder.
class Progress : public QObject {
    Q_OBJECT

public:
    /// A level that is not built in is known by its content, so it keeps its record when its file moves.
    static QString recordKeyOf(const Level& level);

    /// Reads the file. A damaged one is set aside.
    void load();
    std::optional<Record> best(const QString& recordKey) const;
    /// Keeps whatever is better in a result, and says whether it beat an earlier record.
    bool submit(const QString& recordKey, const Record& result);

signals:
    void troubled(const QString& message);

private:
    bool merge(const QString& recordKey, const Record& result);
    void save();

    QMap<QString, Record> m_records;
    bool m_mayWrite = true; ///< False while a file that could not be read is in the way.
};

} // namespace puertas
