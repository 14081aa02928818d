#pragma once

#include "model/core/cancel.h"
#include "model/level.h"

#include <QJsonObject>

#include <memory>

namespace puertas {

class Session;
struct Services;

/// What the player has asked to play: a game, its level and its options. It never changes once made.
class Plan {
public:
    virtual ~Plan() = default;

    virtual Game game() const = 0;
    /// The game before its first input. This may take long, and runs off the UI thread.
    virtual Result<Replay> deal(const IsCancelled& isCancelled) const = 0;
    /// Plays on from the end of a recording: one that deal() gave, or a saved game.
    virtual std::unique_ptr<Session> begin(const Replay& soFar, Services& services) const = 0;
};

using PlanPtr = std::shared_ptr<const Plan>;

} // namespace puertas
