#pragma once

#include "model/core/cancel.h"
#include "model/level.h"

#include <QJsonObject>

#include <memory>

namespace puertas {

class Session;
struct Services;

/// Builds a session, on the UI thread, out of slow work that is already done.
using SessionMaker = std::function<std::unique_ptr<Session>(Services&)>;

/// What the player has asked to play: a game, its level and its options. It never changes once made.
class GameRequest {
public:
    virtual ~GameRequest() = default;

    virtual Game game() const = 0;
    // These two may take long, and run off the UI thread.

    /// The game before its first input.
    virtual Result<Replay> deal(const IsCancelled& isCancelled) const = 0;
    /// Plays through a recording, for a session to go on from its end: one that deal() gave, or a saved game.
    virtual SessionMaker catchUp(const Replay& soFar, const IsCancelled& isCancelled) const = 0;
};

using GameRequestPtr = std::shared_ptr<const GameRequest>;

} // namespace puertas
