#pragma once

#include "model/jobs/jobqueue.h"
#include "model/packs/campaign.h"
#include "model/report.h"

namespace puertas {

/// What the player has put into each level of a campaign, for a report to its author. Each level has a small
/// file of its own, under the key that follows its play. Nothing here leaves the machine by itself.
class Diary : public QObject {
    Q_OBJECT

public:
    struct Page {
        Effort effort = {};
        std::optional<Cell> left = {}; ///< Where the latest try stands, until it ends.
        int bestLength = 0;            ///< In turns or ticks, or a haul.

        /// A try that is still unfinished counts as given up.
        void giveUp();
    };

    /// Blank if it has none, or one that cannot be read.
    Page pageOf(const QString& ownRecordKey);
    /// It holds at once, and is written off the UI thread, though never over a page of a later version.
    void write(const QString& ownRecordKey, const Page& page);
    void finishWriting() { m_writer.finish(); }

    /// Unsigned, and dated now.
    Report reportOn(const Campaign& campaign);

signals:
    void troubled(const QString& message);

private:
    qint32 playerOf(const Campaign& campaign);
    void save(const QString& path, const QByteArray& bytes);

    std::map<QString, Page> m_written;
    bool m_hasFailed = false;
    JobQueue m_writer;
};

} // namespace puertas
