#pragma once

#include "app/games/halloween/street/outingview.h"
#include "app/games/halloween/street/streetchoice.h"
#include "app/session/playback.h"

namespace puertas::halloween {

class OutingPlayback final : public Playback {
public:
    static PlaybackMaker load(const Recording& recording)
    {
        return [whole = Outing(recording).recording()](ViewStyle style) {
            return new OutingPlayback(whole, style);
        };
    }

    int length() const override { return m_outing.length(); }
    int position() const override { return m_outing.position(); }
    qreal stepsPerSecond() const override { return 1.6; }
    QString positionText(int position) const override { return QString::number(position); }
    bool hasEnded() const override { return m_outing.state().isOver(); }
    Replay soFar() const override { return m_outing.recording(); }
    void advance() override { m_outing.redo(); }
    void seek(int position) override { m_outing.seek(position); }

private:
    OutingPlayback(const Recording& recording, ViewStyle style)
        : m_outing(recording),
          m_view(
              m_outing, [choice = StreetChoice{*recording.street}] { return choice.info().name; }, style)
    {
        m_outing.seek(0);
        present(m_view);
    }

    Outing m_outing;
    OutingView m_view;
};

} // namespace puertas::halloween
