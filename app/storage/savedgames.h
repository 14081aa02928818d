#pragma once

#include "model/level.h"

#include <QJsonObject>
#include <QObject>

namespace puertas {

struct SavedGame {
    Replay replay;
    QJsonObject plan; ///< What a replay does not hold: the bots, the match's score, the help used.
};

/// The game of each kind that was left unfinished. Each is an ordinary replay with one key more.
class SavedGames : public QObject {
    Q_OBJECT

public:
    bool has(Game game) const;
    /// Safe to call from any thread.
    static Result<SavedGame> read(Game game);
    void keep(const SavedGame& saved);
    void discard(Game game);
    /// For a file that read() refused.
    void setAside(Game game);

signals:
    void troubled(const QString& message);
};

} // namespace puertas
