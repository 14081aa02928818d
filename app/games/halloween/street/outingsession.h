#pragma once

#include "app/devices/input/bindings.h"
#include "app/games/halloween/street/outingview.h"
#include "app/games/halloween/street/streetchoice.h"
#include "app/session/lookaround.h"
#include "app/session/session.h"
#include "model/halloween/solver/besthaul.h"
#include "model/jobs/backgroundjob.h"

namespace puertas::halloween {

class OutingRequest final : public GameRequest {
public:
    /// The hints are those that a saved game had already used.
    explicit OutingRequest(StreetChoice choice, int hints = 0) : m_choice(std::move(choice)), m_hints(hints)
    {
    }

    Game game() const override { return Game::Halloween; }
    Result<Replay> deal(const IsCancelled& isCancelled) const override;
    SessionMaker catchUp(const Replay& soFar, const IsCancelled& isCancelled) const override;

private:
    StreetChoice m_choice;
    int m_hints;
};

/// It ends with the night, or as soon as the haul is proved to be the best, which leaves nothing to walk for.
class OutingSession final : public Session {
    Q_OBJECT

public:
    OutingSession(StreetChoice choice, const Recording& soFar, int hints, const Bindings& keys);

    const Outing& outing() const { return m_outing; }

    GameView& view() override { return m_view; }
    Replay recording() const override { return m_outing.recording(); }
    bool isUnderWay() const override;
    QJsonObject contextToSave() const override;
    std::optional<Seed> seed() const override;
    std::optional<std::pair<Control, Text>> tip() const override;
    QString spokenHelp() const override;
    void setRunning(bool running) override;
    void press(Control control) override;

private:
    bool hasEnded() const;
    void play(const Input& input);
    Steps wayTo(std::optional<Cell> cell) const;
    /// The first click shows the way, unless pointing has already, and the next walks it.
    void click(Cell cell);
    void walkOn();
    void stopWalking();
    void undo();
    void redo();
    void describeHouse();
    void askForHint();
    void refuse(const Text& why);
    void finishIfOver();

    StreetChoice m_choice;
    int m_hints;
    const Bindings& m_keys;
    Outing m_outing;
    std::optional<Outing> m_ghost;
    OutingView m_view;
    LookAround m_lookAround;
    bool m_isRunning = false;
    bool m_hasGivenTip = false;
    Steps m_stepsToWalk;
    QTimer m_pace;
    std::optional<Haul> m_best; ///< Nothing until the solver has answered.
    BackgroundJob m_bestJob;
    BackgroundJob m_hintJob;
};

} // namespace puertas::halloween
