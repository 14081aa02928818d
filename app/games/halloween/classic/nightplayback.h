#pragma once

#include "app/games/halloween/classic/nightview.h"
#include "app/session/playback.h"

namespace puertas::halloween {

class NightPlayback final : public Playback {
public:
    static PlaybackMaker load(const Recording& recording)
    {
        // A night takes no inputs after its end, so its own recording is without them.
        const auto whole = std::make_shared<const Recording>(Night(recording.inputs).recording());
        return [whole](ViewStyle style) { return new NightPlayback(whole, style); };
    }

    int length() const override { return int(m_recording->inputs.size()); }
    int position() const override { return int(m_night->recording().inputs.size()); }
    qreal stepsPerSecond() const override { return 3; }

    bool hasEnded() const override { return m_night->isOver(); }
    Replay soFar() const override { return m_night->recording(); }

    void advance() override { m_night->apply(m_recording->inputs[position()]); }

    void seek(int position) override
    {
        m_view.reset();
        m_night = std::make_unique<Night>(std::span(m_recording->inputs).first(position));
        m_view = std::make_unique<NightView>(*m_night, m_style);
        present(*m_view);
    }

private:
    NightPlayback(std::shared_ptr<const Recording> recording, ViewStyle style)
        : m_recording(std::move(recording)), m_style(style)
    {
        seek(0);
    }

    std::shared_ptr<const Recording> m_recording;
    ViewStyle m_style;
    std::unique_ptr<Night> m_night;
    std::unique_ptr<NightView> m_view;
};

} // namespace puertas::halloween
