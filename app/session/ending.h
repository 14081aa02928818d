#pragma once

#include "app/session/gamerequest.h"
#include "app/storage/progress.h"
#include "app/storage/savedgames.h"
#include "resources/language/wording.h"

namespace puertas {

/// What a finished game tells the player, and what it offers next.
struct Ending {
    struct Offer {
        Text caption;
        GameRequestPtr request;
    };

    QStringList pictures;
    Text title;
    std::vector<Text> lines;
    std::vector<Offer> offers;          ///< Enter takes the first.
    Qt::Alignment side = Qt::AlignLeft; ///< Where it hides least of what happened.

    std::optional<SavedGame> sequel; ///< What is left to play of a series, to keep for later.
    QString recordKey;               ///< Empty if the result counts for no record.
    Record result;
};

} // namespace puertas
