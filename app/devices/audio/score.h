#pragma once

#include "app/devices/audio/instrument.h"
#include "app/devices/audio/sound.h"
#include "model/core/result.h"

#include <QList>

namespace puertas {

/// Times are in seconds at the written tempo, and pitches are MIDI note numbers.
struct Note {
    const Instrument* instrument = nullptr;
    double start = 0;
    double length = 0;
    int pitch = 0;
    int endPitch = 0; ///< Where it has slid to by its end.
    float level = 1;
};

/// A tune or a sound effect.
struct Score {
    QList<Note> notes; ///< In the order in which they start.
    double length = 0;
    int bars = 0;
};

/// Reads the notation of docs/sound.md. A failure is for whoever edits the music, and is not translated.
Result<Score> readScore(const QString& text);

/// The built-in music, read from the resources the first time that it is asked for.
Score scoreOf(const Tune& tune);
Score scoreOf(Sound sound);

} // namespace puertas
