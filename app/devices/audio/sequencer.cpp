#include "app/devices/audio/sequencer.h"

#include <algorithm>

namespace puertas {

Sequencer::Sequencer(Score score, Repeat repeat, double speed)
    : m_score(std::move(score)), m_repeat(repeat), m_speed(speed)
{
    // Enough for the built-in music, so that the device's thread does not wait for memory.
    constexpr qsizetype usualPolyphony = 32;
    m_voices.reserve(std::min(m_score.notes.size(), usualPolyphony));
}

void Sequencer::addTo(Samples out)
{
    while (!out.empty()) {
        for (; hasNotesLeft() && samplesToNextNote() <= 0; ++m_notesStarted)
            m_voices.emplace_back(nextNote(), m_speed);

        const qint64 count = hasNotesLeft() ? std::min<qint64>(out.size(), samplesToNextNote()) : out.size();
        for (Voice& voice : m_voices)
            voice.addTo(out.first(count));
        std::erase_if(m_voices, [](const Voice& voice) { return voice.isFinished(); });
        m_samplesPlayed += count;
        out = out.subspan(count);
    }
}

bool Sequencer::hasNotesLeft() const
{
    return m_repeat == Repeat::Forever ? !m_score.notes.isEmpty() : m_notesStarted < m_score.notes.size();
}

const Note& Sequencer::nextNote() const
{
    return m_score.notes[m_notesStarted % m_score.notes.size()];
}

qint64 Sequencer::samplesToNextNote() const
{
    const qint64 laps = m_notesStarted / m_score.notes.size();
    return qRound64((laps * m_score.length + nextNote().start) / m_speed * sampleRate) - m_samplesPlayed;
}

} // namespace puertas
