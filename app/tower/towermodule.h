#pragma once

#include "app/game/gamemodule.h"
#include "app/tower/stonetheme.h"

namespace puertas::tower {

class Module final : public GameModule {
public:
    QString title() const override;
    QString tagline() const override;
    const Theme& theme() const override { return stoneTheme; }
    Tune tune() const override { return Tune::Tower; }
    int difficultyOf(const Replay& replay) const override
    {
        return std::get<Recording>(replay).setup.tower.difficulty;
    }
    std::vector<Rule> rules() const override;
    Replay demo() const override;
    Options* createOptions(Services& services) const override;
    Playback* createPlayback(const Replay& replay, ViewStyle style) const override;
    PlanPtr quickStart(const QuickStart& request) const override;
    PlanPtr resume(const SavedGame& saved) const override;
    PlanPtr planFor(const Level& level, Seed seed, Services& services) const override;
    PlanPtr planFor(const CampaignLevel& level, Services& services) const override;
};

} // namespace puertas::tower
