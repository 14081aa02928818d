#pragma once

#include "model/tower/bots/bot.h"

#include "model/tower/racesetup.h"
#include <memory>

namespace puertas::tower {

/// The bots of one race. A copy goes on from what they know so far.
class Bots {
public:
    /// A side without a level is left to a person.
    Bots(const Setup& setup, const PerPlayer<std::optional<BotLevel>>& levels, Seed seed)
        : m_facade(std::make_shared<Facade>(setup.tower, setup.hasClues))
    {
        for (const Player player : bothPlayers)
            if (const std::optional<BotLevel> level = levels[player])
                m_bots[player].emplace(*m_facade, player, *level, seed);
    }

    /// A person takes its place.
    void dismiss(Player player) { m_bots[player].reset(); }

    /// Shows them the race, and passes their keys to `press(player, action)`. Call it before every tick.
    template <typename Press>
    void play(const RaceState& race, Press press)
    {
        for (const Player player : bothPlayers)
            if (std::optional<Bot>& bot = m_bots[player])
                for (const Action action : bot->think(race))
                    press(player, action);
    }

private:
    std::shared_ptr<const Facade> m_facade;
    PerPlayer<std::optional<Bot>> m_bots;
};

} // namespace puertas::tower
