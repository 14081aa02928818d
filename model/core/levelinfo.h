#pragma once

#include "model/core/decoration.h"

#include <QJsonObject>
#include <QString>

namespace puertas {

/// What every kind of level says about itself.
struct LevelInfo {
    QString name;
    QString author;
    QJsonObject unknownKeys; ///< Kept, so that a save loses nothing that the file held.
    QString briefing = {};   ///< Shown as it starts.
    QString tip = {};        ///< Shown on request.
    Decoration decoration = {};

    bool operator==(const LevelInfo&) const = default;
};

} // namespace puertas
