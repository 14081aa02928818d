#pragma once

#include "model/jobs/jobqueue.h"
#include "model/level.h"

#include <QJsonObject>
#include <QObject>

#include <map>

namespace puertas {

struct SavedGame {
    Replay replay;
    QJsonObject context; ///< What a replay does not hold: the bots, the match's score, the help used.
};

/// The game of each kind that was left unfinished. Each is an ordinary replay with one key more. The files
/// are written off the UI thread, in order.
class SavedGames : public QObject {
    Q_OBJECT

public:
    SavedGames();

    bool has(Game game) const;
    /// Read once what is being written is done.
    std::shared_future<Result<SavedGame>> read(Game game);

    /// A failure is also announced by troubled().
    using Done = std::function<void(bool isWritten)>;

    void keep(SavedGame saved, const Done& done = {});
    /// As a plain replay, where the player chooses.
    void saveAs(const QString& path, Replay replay);
    /// Waits for whatever is being written. False, after troubled(), if any of it could not be.
    bool finishWriting();
    void discard(Game game);
    /// For a file that read() refused.
    void setAside(Game game);

signals:
    void troubled(const QString& message);

private:
    void write(std::function<std::optional<Failure>()> work, const Done& done = {});

    std::map<Game, bool> m_expected; ///< Which files there will be once the writer has caught up.
    int m_failures = 0;
    JobQueue m_writer;
};

} // namespace puertas
