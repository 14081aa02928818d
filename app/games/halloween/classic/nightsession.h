#pragma once

#include "app/devices/input/bindings.h"
#include "app/games/halloween/classic/nightview.h"
#include "app/session/session.h"

namespace puertas::halloween {

inline const QString nightRecordKey = "halloween";

class NightRequest final : public GameRequest {
public:
    /// The opening is what the kids do before the player takes over, such as dressing up.
    explicit NightRequest(Recording opening = {}) : m_opening(std::move(opening)) {}

    const Recording& opening() const { return m_opening; }

    Game game() const override { return Game::Halloween; }
    Result<Replay> deal(const IsCancelled&) const override { return Replay(m_opening); }
    SessionMaker catchUp(const Replay& soFar, const IsCancelled& isCancelled) const override;

private:
    Recording m_opening;
};

class NightSession final : public Session {
    Q_OBJECT

public:
    NightSession(NightRequest request, const Recording& soFar, const Bindings& keys);

    GameView& view() override { return *m_view; }
    Replay recording() const override { return m_night.recording(); }
    bool isUnderWay() const override
    {
        return m_night.recording() != m_request.opening() && !m_night.isOver();
    }
    void setRunning(bool running) override;
    void press(Control control) override;

private:
    Ending summary() const;

    NightRequest m_request;
    Night m_night;
    std::unique_ptr<NightView> m_view;
};

} // namespace puertas::halloween
