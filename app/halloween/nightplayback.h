#pragma once

#include "app/game/playback.h"
#include "app/halloween/nightview.h"

namespace puertas::halloween {

class NightPlayback final : public Playback {
public:
    NightPlayback(Recording recording, ViewStyle style) : m_recording(std::move(recording)), m_style(style)
    {
        seek(length());
        m_recording = m_night->recording(); // Without any inputs after the end.
        seek(0);
    }

    int length() const override { return int(m_recording.inputs.size()); }
    int position() const override { return int(m_night->recording().inputs.size()); }
    qreal stepsPerSecond() const override { return 3; }
    QString positionText(int position) const override { return QString::number(position); }
    bool hasEnded() const override { return m_night->isOver(); }
    Replay soFar() const override { return m_night->recording(); }

    void advance() override { m_night->apply(m_recording.inputs[position()]); }

    void seek(int position) override
    {
        m_view.reset();
        m_night = std::make_unique<Night>();
        for (int i = 0; i < position; ++i)
            m_night->apply(m_recording.inputs[i]);
        m_view = std::make_unique<NightView>(*m_night, m_style);
        present(*m_view);
    }

private:
    Recording m_recording;
    ViewStyle m_style;
    std::unique_ptr<Night> m_night;
    std::unique_ptr<NightView> m_view;
};

} // namespace puertas::halloween
