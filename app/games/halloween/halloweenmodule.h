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

    GameRequestPtr requestFor(const Level& level, Seed seed, Services& services) const override;
    GameRequestPtr requestFor(const CampaignLevel& level, Services& services) const override;
    GameRequestPtr requestToBeat(const Replay& run, Services& services) const override;
    QString lengthText(int candy) const override;
    Standing standingFor(const std::optional<Record>& best) const override;
};

} // namespace puertas::halloween
