#pragma once

#include "app/session/gamemodule.h"

namespace puertas::halloween {

class Module final : public GameModule {
public:
    QString title() const override;
    QString tagline() const override;
    const Theme& theme() const override { return nightTheme; }
    Tune tuneFor(const Replay&) const override { return {"halloween"}; }
    std::vector<Rule> rules() const override;
    Replay demo() const override;
    Options* createOptions(Services& services) const override;
    PlaybackMaker load(const Replay& replay, const IsCancelled& isCancelled) const override;
    GameRequestPtr quickStart(const QuickStart& request) const override;
    GameRequestPtr resume(const SavedGame& saved) const override;
    SavedGameSummary summarise(const SavedGame& saved) const override;
};

} // namespace puertas::halloween
