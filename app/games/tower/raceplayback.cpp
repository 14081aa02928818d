#include "app/games/tower/raceplayback.h"

#include "model/rules/tower/tick.h"
#include "model/tower/tower.h"

namespace puertas::tower {

namespace {

constexpr int ticksBetweenCheckpoints = 60 * ticksPerSecond;

} // namespace

PlaybackMaker RacePlayback::load(Recording recording, const IsCancelled& isCancelled)
{
    std::vector<RaceState> checkpoints{startOf(recording.setup)};
    const RaceState end = rerun(recording, [&](const RaceState& state) {
        if (state.tick == checkpoints.back().tick + ticksBetweenCheckpoints)
            checkpoints.push_back(state);
        return !isCancelled();
    });
    recording.ticks = end.tick;
    const auto reel = std::make_shared<const Reel>(Reel{std::move(recording), std::move(checkpoints)});
    return [reel](ViewStyle style) { return new RacePlayback(reel, style); };
}

RacePlayback::RacePlayback(std::shared_ptr<const Reel> reel, ViewStyle style)
    : m_reel(std::move(reel)), m_style(style)
{
    seek(0);
}

void RacePlayback::seek(int position)
{
    const auto& [recording, checkpoints] = *m_reel;
    const auto later = std::ranges::upper_bound(checkpoints, position, {}, &RaceState::tick);
    m_view.reset();
    m_race = std::make_unique<Race>(recording, rerun(recording, *std::prev(later), position));
    m_view = std::make_unique<RaceView>(*m_race, m_style);
    present(*m_view);
}

} // namespace puertas::tower
