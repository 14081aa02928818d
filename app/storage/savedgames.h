#pragma once

#include "model/files/folders.h"
#include "model/jobs/jobqueue.h"
#include "model/level.h"

#include <QDateTime>

#include <future>
#include <map>
#include <memory>

namespace puertas {

struct SavedGame {
    Replay replay;
    QJsonObject plan; ///< What a replay does not hold: which challenge it is, its terms, and the help used.
    QJsonObject otherKeys = {}; ///< Of its file, which this release does not know.

    /// That of the level or the mode that is being played.
    QString recordKey() const;
    /// One on a campaign's tower has that tower's key, but is no part of the campaign.
    bool isTimeTrial() const;
};

/// The games that were left unfinished. Each is a file of its own, an ordinary replay with one key more.
///
/// A game being played holds a Slot, and writes only that file, which no other running copy will touch. When
/// the player leaves it, it replaces the earlier games of the same level: those that nobody was playing when
/// it began, and nobody has since. The files are written off the UI thread, in order.
class SavedGames : public QObject {
    Q_OBJECT

public:
    class Slot;
    using SlotPtr = std::shared_ptr<Slot>;

    struct Entry {
        QString path;
        Game game;
        QDateTime savedAt;
    };

    SavedGames();

    /// Latest first, as they will be once what is being written is done.
    std::vector<Entry> list() const;
    std::optional<Entry> latest(Game game) const;
    /// One that is played without a level, and so is replaced by any other such.
    bool hasClassic(Game game) const;
    bool has(Game game) const { return latest(game).has_value(); }

    /// Read once what is being written is done.
    std::shared_future<Result<SavedGame>> read(const QString& path);
    static Result<SavedGame> readNow(const QString& path);

    /// For a game that does not come from a saved one. Nothing is on disk until the first write.
    SlotPtr newSlot(const Replay& replay);
    /// For the game that was read at a path. If another copy is playing it, this one goes on in a new file.
    SlotPtr slotOf(const QString& path, const SavedGame& saved);

    /// A failure is also announced by troubled().
    using Done = std::function<void(bool isWritten)>;
    void keep(const SlotPtr& slot, SavedGame saved, const Done& done = {});
    /// In a file of its own, in another folder than that of the games to go on with.
    void keepIn(Folder folder, SavedGame saved, const Done& done);
    /// If the slot's own game has been written.
    void dropEarlierGames(const SlotPtr& slot);
    void discard(const SlotPtr& slot);
    /// Unless it is being played.
    void discard(const QString& path);
    /// For a file that read() refused.
    void setAsideIfDamaged(const QString& path, const Failure& why);

    /// As a plain replay, where the player chooses.
    void saveAs(const QString& path, Replay replay);
    /// Waits for whatever is being written. False, after troubled(), if any of it could not be.
    bool finishWriting();

signals:
    void troubled(const QString& message);

private:
    void write(std::function<std::optional<Failure>()> work, const Done& done = {});

    std::map<QString, bool> m_expected; ///< Which files there will be once the writer has caught up.
    std::weak_ptr<Slot> m_lastKept;
    int m_failures = 0;
    JobQueue m_writer;
};

} // namespace puertas
