#pragma once

#include <QStringView>

#include <array>

namespace puertas {

/// A recipe for a timbre: a few sine waves and a band of noise, each dying away at its own pace.
/// Times are in seconds.
struct Instrument {
    struct Layer {
        float ratio = 1; ///< Its frequency, or the centre of its band, over the note's.
        float level = 0;
        float halfLife = 1;
    };
    static constexpr std::size_t maxPartials = 5;

    QStringView name;
    float attack = 0.004f;
    float release = 0.08f; ///< How long it takes to fade once the note is over.
    std::array<Layer, maxPartials> partials{};
    Layer noise{};
    float vibrato = 0;     ///< Its depth, as a fraction of the frequency.
    float punch = 0;       ///< How sharp a note starts, likewise: the thump of a drum's skin.
    int naturalPitch = 60; ///< The MIDI note of a stroke that names none.
};

/// Null if there is none of that name.
const Instrument* findInstrument(QStringView name);

} // namespace puertas
