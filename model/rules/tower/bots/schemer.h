#pragma once

#include "model/rules/core/random.h"
#include "model/rules/tower/bots/skill.h"
#include "model/rules/tower/tricks.h"

namespace puertas::tower {

/// The part of a bot that plays a tower's tricks: when to slam and shove, and what is worth a detour.
class Schemer {
public:
    /// Somewhere to go on its floor, in place of the door that it would try.
    struct Errand {
        enum class Kind { Door, Lever, Rival };
        Kind kind;
        int door = 0;
    };

    Schemer(const Facade& facade, Player player, const Skill& skill)
        : m_facade(facade), m_player(player), m_skill(skill)
    {
    }

    /// Decides which pieces it has in mind until its next door.
    void reconsider(Random& random);
    bool wantsTrick(const RaceState& race) const;
    /// `usualWalk` is how far it is to a way down, if it knows one.
    std::optional<Errand> errand(const RaceState& race, std::optional<int> usualWalk) const;

private:
    bool isSeenGoingDown(const RacerState& racer) const;
    bool isPullDue(const RaceState& race) const;
    std::optional<int> padlockToOpen(const RaceState& race, std::optional<int> usualWalk) const;
    std::optional<int> keyToFetch(const RaceState& race) const;

    const Facade& m_facade;
    Player m_player;
    Skill m_skill;
    struct {
        bool slams = false;
        bool pulls = false;
        bool shoves = false;
        bool keys = false;
    } m_minds;
};

} // namespace puertas::tower
