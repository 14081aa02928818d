#pragma once

#include "app/devices/audio/sound.h"

#include <QJsonObject>

namespace puertas::web {

/// Every effect, one after another. A sample is a signed byte that holds the square root of its level, which
/// keeps quiet sounds clear.
struct PageSounds {
    static constexpr int rate = sampleRate / 4;

    QByteArray samples;
    QJsonObject places; ///< The start and length of each, by its name.
};

PageSounds synthesiseSounds();

} // namespace puertas::web
