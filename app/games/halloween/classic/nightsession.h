#pragma once

#include "app/games/halloween/classic/nightview.h"
#include "app/session/session.h"

namespace puertas::halloween {

// The opening is what the kids do before the player takes over, such as dressing up.
Challenge withOpening(Challenge night, const Recording& opening);
Recording openingOf(const Challenge& night);

class NightSession final : public Session {
    Q_OBJECT

public:
    NightSession(Challenge challenge, const Recording& soFar, Services& services);

    GameView& view() override { return m_view; }
    Replay recording() const override { return m_night.recording(); }
    bool isUnderWay() const override
    {
        return m_night.recording() != openingOf(m_challenge) && !m_night.isOver();
    }
    void setRunning(bool running) override;
    void press(Control control) override;

private:
    Ending summary() const;

    Night m_night;
    NightView m_view;
};

} // namespace puertas::halloween
