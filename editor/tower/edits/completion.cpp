#include "editor/tower/edits/completion.h"

#include "editor/tower/edits/dooredits.h"
#include "editor/tower/edits/flooredits.h"
#include "model/rules/core/limits.h"

namespace puertas::editor {
namespace {

class Completion {
public:
    Completion(Tower& tower, Seed seed) : m_tower(tower), m_random(seed) {}

    void run()
    {
        while (m_tower.lastFloor() < 1)
            m_tower.floors.push_back({usualFloorWidth});
        for (int floor = 0; floor <= m_tower.lastFloor(); ++floor)
            if (m_tower.floors[floor].doors.empty())
                fillFloor(m_tower, floor);

        settleGold();
        // From the bottom up, so that each way down can avoid landing on the next.
        for (int floor = m_tower.lastFloor() - 1; floor >= 0; --floor)
            if (!m_tower.hasWayDown(floor))
                if (const auto door = spareDoorOn(floor))
                    linkInto(*door, floor + 1);
        for (const DoorRef ref : m_tower.allDoors())
            if (isSpare(ref))
                linkInto(ref, ref.floor);
    }

private:
    bool isSpare(DoorRef ref) const { return !m_tower.door(ref).gold && !m_tower.destinationOf(ref); }

    template <typename Test>
    std::optional<DoorRef> anyDoorOn(int floor, Test suits)
    {
        std::vector<DoorRef> doors;
        std::ranges::copy_if(doorsOf(m_tower, floor), std::back_inserter(doors), suits);
        return doors.empty() ? std::nullopt : std::optional(m_random.pick(doors));
    }

    /// One with no key or padlock. Adds one if there is none, unless the floor is at its limit.
    std::optional<DoorRef> spareDoorOn(int floor)
    {
        const auto spare = [this](DoorRef ref) {
            const tower::Fitting fitting = m_tower.door(ref).fitting;
            return isSpare(ref) && fitting != tower::Fitting::Key && fitting != tower::Fitting::Padlock;
        };
        if (const auto door = anyDoorOn(floor, spare))
            return door;
        const int count = int(m_tower.floors[floor].doors.size());
        if (count == limits::doorsPerFloor)
            return std::nullopt;
        if (Tower trial = m_tower; addDoor(trial, floor, m_random.below(trial.floors[floor].width)))
            m_tower = trial;
        else
            spaceDoors(m_tower, floor, count + 1);
        return anyDoorOn(floor, spare);
    }

    void settleGold()
    {
        const int last = m_tower.lastFloor();
        std::optional<DoorRef> gold = anyDoorOn(last, [this](DoorRef ref) { return m_tower.door(ref).gold; });
        if (!gold)
            gold = spareDoorOn(last);
        if (gold)
            makeGold(m_tower, *gold);
    }

    void linkInto(DoorRef from, int floor)
    {
        const auto isOther = [from](DoorRef ref) { return ref != from; };
        const auto isNoShortCut = [&](DoorRef ref) {
            return isOther(ref) && !m_tower.door(ref).gold && !m_tower.leadsDown(ref);
        };
        const std::optional<DoorRef> best = anyDoorOn(floor, isNoShortCut);
        m_tower.door(from).to = best ? best : anyDoorOn(floor, isOther);
    }

    Tower& m_tower;
    Random m_random;
};

} // namespace

void complete(Tower& tower, Seed seed)
{
    Completion(tower, seed).run();
}

} // namespace puertas::editor
