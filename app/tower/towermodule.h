#pragma once

#include "app/game/gamemodule.h"
#include "app/tower/stonetheme.h"

namespace puertas::tower {

class Module final : public GameModule {
public:
    QString title() const override;
    QString tagline() const override;
    const Theme& theme() const override { return stoneTheme; }
    Tune tuneFor(const Replay& replay) const override;
    std::vector<Rule> rules() const override;
    Replay demo() const override;
    Options* createOptions(Services& services) const override;
    PlaybackMaker load(const Replay& replay, const IsCancelled& isCancelled) const override;
    PlanPtr quickStart(const QuickStart& request) const override;
    PlanPtr resume(const SavedGame& saved) const override;
    PlanPtr planFor(const Level& level, Seed seed, Services& services) const override;
    PlanPtr planFor(const CampaignLevel& level, Services& services) const override;
    Standing standingFor(const std::optional<Record>& best) const override;
};

} // namespace puertas::tower
