#pragma once

#include "model/rules/core/limits.h"
#include "model/rules/snake/solver/distances.h"

namespace puertas::snake {

/// What it costs each of some candidates to fill each of some posts, or `never`.
struct Assignment {
    static constexpr int mostPosts = limits::circuitCells;
    static constexpr int mostCandidates = limits::crates + mostPosts + 1;

    int posts = 0;
    int candidates = 0;
    std::array<std::array<int, mostCandidates>, mostPosts> costs; ///< By post, and then candidate.

    /// The least that it costs to fill every post with a different candidate, or `never`. It is the Hungarian
    /// method: posts are filled one by one, each along the cheapest chain of candidates who change posts.
    int leastCost() const;
};

} // namespace puertas::snake
