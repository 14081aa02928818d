#include "model/advice/packorder.h"

#include "model/core/difficulty.h"
#include "model/snake/analysis/parts.h"

#include <set>

namespace puertas::advice {
namespace {

/// Something whose rule a player has to learn.
using Lesson =
    std::variant<snake::PartKind, snake::Piece, halloween::ResidentId, halloween::CostumeId, tower::Item>;
using Lessons = std::set<Lesson>;

Lessons lessonsIn(const snake::Map& map)
{
    Lessons lessons;
    for (const snake::Part& part : partsOf(map))
        lessons.insert(part.kind);
    for (const snake::Piece piece : {snake::Piece::MetalGear, snake::Piece::ReinforcedExit})
        if (map.pieces.count(piece) > 0)
            lessons.insert(piece);
    return lessons;
}

Lessons lessonsIn(const halloween::Street& street)
{
    Lessons lessons;
    for (const halloween::HouseSpec& house : street.houses)
        lessons.insert(house.rota.begin(), house.rota.end());
    for (const halloween::ChangingRoom& room : street.rooms)
        for (const halloween::KidId sibling : halloween::siblings)
            if (room.costumes[sibling])
                lessons.insert(*room.costumes[sibling]);
    return lessons;
}

Lessons lessonsIn(const tower::Tower& tower)
{
    Lessons lessons;
    for (const DoorRef ref : tower.allDoors())
        if (const auto* item = std::get_if<tower::Item>(&tower.door(ref).loot))
            lessons.insert(*item);
    return lessons;
}

struct Unplaced {
    int index;
    std::optional<int> difficulty;
    Lessons lessons;

    /// How hard it would feel next, in points of difficulty.
    int steepnessAfter(const Lessons& learnt) const
    {
        constexpr int perFurtherNovelty = 15;
        constexpr int perDistraction = 4;
        constexpr int mostForNovelty = 25;
        if (!difficulty)
            return 100 * Difficulty::hardest;
        const int known = int(
            std::ranges::count_if(lessons, [&](const Lesson& lesson) { return learnt.contains(lesson); }));
        const int novel = int(lessons.size()) - known;
        return *difficulty +
               (novel > 0 ? std::min(mostForNovelty, perFurtherNovelty * (novel - 1) + perDistraction * known)
                          : 0);
    }
};

} // namespace

std::optional<Order> betterOrderOf(const Pack& pack, const std::vector<std::optional<int>>& difficulties)
{
    constexpr int asGood = 5;
    Order order;
    Lessons learnt;
    std::vector<Unplaced> chapter;
    for (int index = 0; index < pack.size(); ++index) {
        const auto lessonsInKind = [](const auto& kind) { return lessonsIn(kind); };
        chapter.push_back(
            {index, difficulties[index],
             difficulties[index] ? std::visit(lessonsInKind, pack.entries[index].level()) : Lessons()});
        if (index + 1 < pack.size() && !pack.beginsChapter(index + 1))
            continue;
        while (!chapter.empty()) {
            const auto steepness = [&](const Unplaced& level) { return level.steepnessAfter(learnt); };
            const int least = steepness(*std::ranges::min_element(chapter, {}, steepness));
            const auto next = std::ranges::find_if(
                chapter, [&](const Unplaced& level) { return steepness(level) <= least + asGood; });
            order.push_back(next->index);
            learnt.merge(next->lessons);
            chapter.erase(next);
        }
    }
    return std::ranges::is_sorted(order) ? std::nullopt : std::optional(order);
}

QString describe(const Order& order)
{
    // Levels that stay together are given as a range.
    QStringList runs;
    for (auto first = order.begin(); first != order.end();) {
        auto last = first;
        while (last + 1 != order.end() && last[1] == *last + 1)
            ++last;
        runs << (last == first ? QString::number(*first + 1)
                               : QString("%1–%2").arg(*first + 1).arg(*last + 1));
        first = last + 1;
    }
    //: %1 is a list of the numbers of levels.
    return Tr::tr("Sube más de a poco en este orden: %1.").arg(runs.join(", "));
}

void reorder(Pack& pack, const Order& order)
{
    const std::vector<PackEntry> before = pack.entries;
    std::ranges::transform(order, pack.entries.begin(), [&](int index) { return before[index]; });
    pack.restorePins(before);
}

} // namespace puertas::advice
