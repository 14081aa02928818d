#pragma once

#include "model/level.h"
#include "model/rules/campaign/outline.h"

#include <QDateTime>

#include <map>

namespace puertas {

/// How often something happened at each spot of a level. A spot is a cell or, in a tower, a floor's cell as x
/// and that floor as y.
using Heat = std::map<Cell, int>;

int totalOf(const Heat& heat);
bool hasSpot(const Level& level, Cell spot);

/// A game without its level.
struct Run {
    Seed seed = 0;
    std::string letters; ///< As `model/rules/web/letters.h` spells them.

    /// A race's recording does not say which seed dealt it.
    static Run of(const Replay& replay, Seed raceSeed);
    /// The level must be free of errors.
    Replay on(const Level& level) const;

    bool operator==(const Run&) const = default;
};

/// All that one player has put into one level.
struct Effort {
    int tries = 0;
    int seconds = 0;
    int undos = 0;
    int hints = 0;
    Heat caught = {}; ///< Where a game was lost.
    Heat gaveUp = {}; ///< Where one was left unfinished.
    std::optional<Run> best = {};

    bool operator==(const Effort&) const = default;
};

/// What a player tells a pack's author.
struct Report {
    static constexpr int longestName = 40;
    static constexpr int mostSpots = 64; ///< Of each kind, for one level.

    qint32 player =
        0; ///< By chance, and another for each pack. It only tells a newer report from a stranger's.
    QString playerName;
    QDateTime sent;
    packs::DigestedOutline pack; ///< As the player has it. Only the levels that were tried need their names.
    std::map<int, Effort> efforts; ///< At those levels, by index.

    bool operator==(const Report&) const = default;
};

} // namespace puertas
