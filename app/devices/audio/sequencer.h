#pragma once

#include "app/devices/audio/voice.h"

#include <vector>

namespace puertas {

/// Plays a score, starting a voice for each note at its exact sample. In a loop the last notes ring on
/// over the first, as at any other bar line.
class Sequencer {
public:
    enum class Repeat { Once, Forever };

    Sequencer(Score score, Repeat repeat, double speed = 1);

    void addTo(Samples out);
    bool isFinished() const { return !hasNotesLeft() && m_voices.empty(); }

private:
    bool hasNotesLeft() const;
    const Note& nextNote() const;
    qint64 samplesToNextNote() const;

    Score m_score;
    Repeat m_repeat;
    double m_speed;
    qint64 m_notesStarted = 0;
    qint64 m_samplesPlayed = 0;
    std::vector<Voice> m_voices;
};

} // namespace puertas
