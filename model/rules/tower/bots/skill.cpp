#include "model/rules/tower/bots/skill.h"

namespace puertas::tower {
namespace {

Skill usualSkillOf(BotLevel level)
{
    switch (level) {
    case BotLevel::Easy:
        return {.memory = 1,
                .reactionTicks = 110,
                .gloatingTicks = 180,
                .attention = 0,
                .tidiness = 10,
                .dizzyTicks = 150,
                .itemEagerness = 20,
                .savesReveal = false,
                .reading = Reading::Nothing,
                .cunning = {10, 10, 10, 10}};
    case BotLevel::Casual:
        return {.memory = 3,
                .reactionTicks = 75,
                .gloatingTicks = 60,
                .attention = 10,
                .tidiness = 45,
                .dizzyTicks = 100,
                .itemEagerness = 40,
                .savesReveal = false,
                .reading = Reading::Side,
                .cunning = {35, 35, 35, 35}};
    case BotLevel::Normal:
        return {.memory = 8,
                .reactionTicks = 40,
                .gloatingTicks = 0,
                .attention = 30,
                .tidiness = 80,
                .dizzyTicks = 60,
                .itemEagerness = 60,
                .savesReveal = false,
                .reading = Reading::SideAndReach,
                .cunning = {80, 80, 80, 80}};
    case BotLevel::Hard: break;
    }
    return {.memory = limits::floors * limits::doorsPerFloor,
            .reactionTicks = 12,
            .gloatingTicks = 0,
            .attention = 100,
            .tidiness = 100,
            .dizzyTicks = 15,
            .itemEagerness = 100,
            .savesReveal = true,
            .reading = Reading::SideAndReach,
            .cunning = {100, 100, 100, 100},
            .probes = true};
}

} // namespace

Skill skillOf(BotLevel level, std::optional<Character> character)
{
    Skill skill = usualSkillOf(level);
    if (!character)
        return skill;
    switch (*character) {
    case Character::Sloth: skill.gloatingTicks += 120; break;
    case Character::Crab:
        skill.search = Skill::Search::FromTheLeft;
        skill.tidiness = 100;
        skill.probes = false;
        break;
    case Character::Parrot:
        skill.search = Skill::Search::AfterItsRival;
        skill.attention = 100;
        break;
    case Character::Magpie: skill.craving = Skill::Craving::Keys; break;
    case Character::Octopus: skill.craving = Skill::Craving::Levers; break;
    case Character::Bull: skill.craving = Skill::Craving::Shoves; break;
    }
    return skill;
}

} // namespace puertas::tower
