#pragma once

#include "app/game/gamemodule.h"
#include "app/snake/steeltheme.h"

namespace puertas::snake {

class Module final : public GameModule {
public:
    QString title() const override;
    QString tagline() const override;
    const Theme& theme() const override { return steelTheme; }
    Tune tune() const override { return Tune::Snake; }
    std::vector<Rule> rules() const override;
    Replay demo() const override;
    Options* createOptions(Services& services) const override;
    Playback* createPlayback(const Replay& replay, ViewStyle style) const override;
    PlanPtr quickStart(const QuickStart& request) const override;
    PlanPtr resume(const SavedGame& saved) const override;
    PlanPtr planFor(const Level& level, Seed seed, Services& services) const override;
    PlanPtr planFor(const CampaignLevel& level, Services& services) const override;
};

} // namespace puertas::snake
