#pragma once

#include "model/core/cancel.h"
#include "model/core/verdict.h"
#include "model/level.h"
#include "model/pack.h"

/// What the solver and the rules say of levels and runs that are about to be shared, or have been. All of it
/// may take long.
namespace puertas::packs {

struct Judgement {
    Verdict verdict = Verdict::Invalid;
    int par = 0; ///< In turns, ticks or candies, if it is winnable.
};

/// Of a map that deals, it is that of a fair deal.
Judgement judge(const Level& level, const IsCancelled& isCancelled = neverCancelled);

/// What a review says of a mission that can be won.
struct Appraisal {
    int difficulty = 0;
    int idleParts = 0;
};

/// Of the deal that judge() takes. Nothing for another game, or without a win.
std::optional<Appraisal> appraise(const Level& level, const IsCancelled& isCancelled = neverCancelled);
/// The places, among difficulties in order, of those that stand far above the one on each side.
std::vector<int> spikesAmong(const std::vector<std::optional<int>>& difficulties);

/// One sentence for each level that has errors or cannot be won.
QStringList flawsOf(const Pack& pack, const IsCancelled& isCancelled = neverCancelled);

/// How a recorded game turns out, found by playing it again.
struct RunResult {
    enum class End { Unfinished, Won, Lost };

    End end = End::Unfinished;
    int length = 0; ///< In turns or ticks. On a street it is the haul, and any is a win.
};

RunResult resultOf(const Replay& replay, const IsCancelled& isCancelled = neverCancelled);

/// Whether a replay is a game on this level, whatever was dealt for it.
bool isPlayedOn(const Replay& replay, const Level& level);

} // namespace puertas::packs
