#pragma once

#include "model/core/tr.h"

#include <vector>

namespace puertas {

/// How hard a level of any game is, and why.
///
/// Each cause adds strain, in hundredths of a point of the share of attempts that fail. That is how the
/// causes of crate levels were fitted to people's results, and the other games' are weighed to match.
struct Difficulty {
    static constexpr int hardest = 100;

    struct Cause {
        int strain;
        Text sentence;
    };

    std::vector<Cause> causes;

    /// From 0 to `hardest`. Puzzles are accepted by it, so it must never change.
    int score() const;
    /// The score, and a word for it.
    QString headline() const;
    /// The two main causes.
    QStringList reasons() const;
};

/// Of something that adds `weight` each time that it doubles: `weight` × log2(1 + `amount` / `unit`). It is
/// worked out in whole numbers, so that it is the same on every machine.
int strainOf(int weight, int amount, int unit = 1);

} // namespace puertas
