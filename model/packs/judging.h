#pragma once

#include "model/core/difficulty.h"
#include "model/level.h"
#include "model/pack.h"
#include "model/rules/core/cancel.h"
#include "model/rules/core/verdict.h"
#include "model/rules/halloween/solver/besthaul.h"
#include "model/rules/snake/solver/solver.h"

/// What the solver and the rules say of levels and runs that are about to be shared, or have been. All of it
/// may take long.
namespace puertas::packs {

/// Whether a level can be won, and how.
struct Judgement {
    Verdict verdict = Verdict::Invalid;
    int par = 0;                   ///< In turns, ticks or candies, if it is winnable.
    Seed seed = 0;                 ///< Of a map's deal.
    snake::Solution solution = {}; ///< Of a map.
    halloween::Haul haul = {};     ///< Of a street.

    // What reviewed() adds, for a level that can be won.
    std::optional<int> difficulty = {};
    int idleParts = 0; ///< Of a map.
};

/// The one judge: the commands, both editors and play all go by it. A map is judged by dealToJudge().
Judgement judge(const Level& level, const IsCancelled& isCancelled = neverCancelled);
/// Of a map that is solved already, as dealt with that seed.
Judgement judgementOf(const snake::Solution& best, Seed seed);
/// Of a level that was judged winnable.
Difficulty difficultyOf(const Level& level, const Judgement& judgement,
                        const IsCancelled& isCancelled = neverCancelled);
/// With its difficulty, if it is winnable.
Judgement scored(const Level& level, Judgement judgement, const IsCancelled& isCancelled = neverCancelled);
/// Adds a review's findings to that level's judgement, without solving it again.
Judgement reviewed(const Level& level, Judgement judgement, const IsCancelled& isCancelled = neverCancelled);

/// A run that wins a level as well as the judge knows how, or why there is none. A tower is raced alone.
Result<Replay> solutionOf(const Level& level, const IsCancelled& isCancelled = neverCancelled);

// These take a map without errors, and the seed to try first if it has none.

/// The deal that a player gets or, if there is none, one that shows why.
snake::Map dealToJudge(const snake::Map& map, Seed seed, const IsCancelled& isCancelled = neverCancelled);
/// The deal that a player gets, or why there is none. It never refuses a map that judge() finds winnable.
Result<snake::Map> dealToPlay(const snake::Map& map, Seed seed,
                              const IsCancelled& isCancelled = neverCancelled);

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

} // namespace puertas::packs
