#pragma once

#include "model/files/content.h"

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

/// The game of each kind that was left unfinished. Each is an ordinary replay with one key more.
class SavedGames : public QObject {
    Q_OBJECT

public:
    bool has(Game game) const;
    /// Safe to call from any thread.
    static Result<SavedGame> read(Game game);
    /// False, after troubled(), if it could not be written.
    bool keep(const SavedGame& saved);
    void discard(Game game);
    /// For a file that read() refused.
    void setAside(Game game);

signals:
    void troubled(const QString& message);
};

} // namespace puertas
