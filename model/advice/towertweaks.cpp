#include "model/advice/tweaks.h"

namespace puertas::tower {
namespace {

using TowerTweaks = advice::TweakFamilies<Tower>;

/// Each keeps its links, both ways, and takes the other's place on their floor.
void swapDoors(Tower& tower, DoorRef a, DoorRef b)
{
    std::swap(tower.door(a), tower.door(b));
    std::swap(tower.door(a).x, tower.door(b).x);
    for (const DoorRef ref : tower.allDoors())
        if (std::optional<DoorRef>& to = tower.door(ref).to; to == a || to == b)
            to = to == a ? b : a;
}

void addStarts(TowerTweaks& tweaks, const Tower& tower)
{
    const int width = tower.floors.front().width;
    for (const Player player : bothPlayers) {
        tweaks.beginFamily();
        for (int x = 0; x < width; x += 1 + width / 16) {
            PerPlayer<int> start = tower.startCells();
            if (std::ranges::count(start, x) > 0)
                continue;
            start[player] = x;
            tweaks.add(
                {},
                //: A suggested edit. %1 is Mario or Luigi; %2 is the number of the cell he starts on.
                [=] { return Tr::tr("Que %1 largue en la celda %2").arg(displayName(player)).arg(x); },
                [start](Tower& edited) { edited.start = start; });
        }
    }
}

void addSwaps(TowerTweaks& tweaks, const Tower& tower)
{
    for (int floor = 0; floor <= tower.lastFloor(); ++floor) {
        if (floor <= 1) // The top floor is where the racers differ, so it is a family by itself.
            tweaks.beginFamily();
        for (int b = 1; b < std::ssize(tower.floors[floor].doors); ++b)
            for (int a = 0; a < b; ++a)
                if (tower.leadsDown({floor, a}) || tower.leadsDown({floor, b}) ||
                    tower.door({floor, a}).gold || tower.door({floor, b}).gold)
                    tweaks.add(
                        {},
                        [=] {
                            //: A suggested edit. %1 and %2 are doors' numbers; %3 is the number of a
                            //: tower's floor.
                            return Tr::tr("Intercambiar las puertas %1 y %2 del piso %3")
                                .arg(a + 1)
                                .arg(b + 1)
                                .arg(floor + 1);
                        },
                        [=](Tower& edited) {
                            swapDoors(edited, {floor, a}, {floor, b});
                        });
    }
}

void addRules(TowerTweaks& tweaks, const Tower& tower)
{
    tweaks.beginFamily();
    for (const Rival rival : rivalNames.values())
        if (const std::optional<BotLevel> bot = botFor(rival);
            bot && rival != tower.rules.rival.value_or(usualRival))
            tweaks.add(
                {},
                //: A suggested edit. %1 is the bot to race against, such as Expert bot.
                [bot] { return Tr::tr("Rival: %1").arg(displayName(*bot)); },
                [rival](Tower& edited) { edited.rules.rival = rival; });
    tweaks.beginFamily();
    const bool hasClues = tower.rules.hasCluesByDefault();
    tweaks.add(
        {},
        [hasClues] {
            return hasClues ? Tr::tr("Quitar la corriente de aire") : Tr::tr("Poner la corriente de aire");
        },
        [hasClues](Tower& edited) { edited.rules.clues = !hasClues; });
}

} // namespace
} // namespace puertas::tower

namespace puertas::advice {

std::vector<Tweak> tweaksOf(const tower::Tower& tower)
{
    tower::TowerTweaks tweaks;
    for (const auto addSome : {tower::addStarts, tower::addSwaps, tower::addRules})
        addSome(tweaks, tower);
    return tweaks.inTurns(60);
}

} // namespace puertas::advice
