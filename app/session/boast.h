#pragma once

#include "app/session/challenge.h"
#include "app/storage/progress.h"

#include <QImage>

namespace puertas {

/// How a daily went, for its player to send. It holds nothing of the level or of the moves.
struct Boast {
    Challenge challenge;
    int stars = 0;
    Text figures;
    std::optional<int> streak = {}; ///< If the win counts for it.
    std::vector<bool> week = {};    ///< Which of the seven days up to this one are won.

    /// Once the result has been counted.
    static Boast of(const Challenge& daily, int stars, const Text& figures, const Progress& progress);

    QString line() const;
    QImage card() const;
};

} // namespace puertas
