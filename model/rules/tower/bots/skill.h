#pragma once

#include "model/rules/tower/bots/facade.h"

namespace puertas::tower {

/// All that tells one bot from another.
struct Skill {
    /// Which door it tries, of those that may lead down.
    enum class Search { Nearest, FromTheLeft, AfterItsRival };
    /// How it plays each piece, as the percent of chances that it takes.
    struct Cunning {
        int slams = 0;
        int pulls = 0;
        int shoves = 0;
        int keys = 0;
    };
    /// What it goes out of its way for, whether or not that pays.
    enum class Craving { None, Keys, Levers, Shoves };

    int memory;        ///< False doors remembered.
    int reactionTicks; ///< The usual pause on coming out of a door.
    int gloatingTicks; ///< Added to that pause while it is on a lower floor than its opponent.
    int attention;     ///< Percent of the opponent's trips noticed.
    int tidiness;      ///< Percent of choices that follow its search, and do not go to any door.
    int dizzyTicks;    ///< How long it takes to notice that left and right are swapped.
    int itemEagerness; ///< Percent of doors after which it thinks of its items.
    bool savesReveal;  ///< Keeps a reveal for a floor whose way down it does not know.
    Reading reading;
    Cunning cunning;
    bool probes = false; ///< Tries a near door for its torch and its trip, rather than walk far.
    Search search = Search::Nearest;
    Craving craving = Craving::None;
};

Skill skillOf(BotLevel level, std::optional<Character> character = {});

} // namespace puertas::tower
