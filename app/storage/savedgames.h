#pragma once

#include "model/files/content.h"
#include "resources/jobqueue.h"
#include <map>

#include <QJsonObject>
#include <QObject>

namespace puertas {

struct SavedGame {
    Replay replay;
    QJsonObject plan; ///< What a replay does not hold: the bots, the match's score, the help used.
};

/// A level as it was before the deal, for a plan to hold, and back.
QJsonValue toPlanJson(const Level& level);
/// Nothing unless the JSON holds a playable level of that kind.
template <typename Kind>
std::optional<Kind> fromPlanJson(const QJsonValue& json)
{
    const Result<Level> level = files::parseLevel(json.toString());
    const Kind* kind = level && !whyUnplayable(*level) ? std::get_if<Kind>(&*level) : nullptr;
    return kind ? std::optional(*kind) : std::nullopt;
}

/// The game of each kind that was left unfinished. Each is an ordinary replay with one key more. The files
/// are written off the UI thread, in order.
class SavedGames : public QObject {
    Q_OBJECT

public:
    bool has(Game game) const;
    /// Waits for the writing first. Safe to call from any thread.
    Result<SavedGame> read(Game game);

    void keep(SavedGame saved);
    /// Waits for the writing. False, after troubled(), if the last game to be kept could not be.
    bool finishWriting();
    void discard(Game game);
    /// For a file that read() refused.
    void setAside(Game game);

signals:
    void troubled(const QString& message);

private:
    /// Until the queue has caught up with it, has() answers for the game as `willExist` says.
    template <typename Work>
    void change(Game game, bool willExist, Work work);

    std::map<Game, bool> m_expected;
    bool m_hasFailed = false;
    JobQueue m_writer;
};

} // namespace puertas
