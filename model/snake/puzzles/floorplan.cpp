#include "model/snake/puzzles/floorplan.h"

namespace puertas::snake {
namespace {

class Architect {
public:
    Architect(Random& random, int width, int height)
        : m_random(random), m_plan{Grid(width, height, Piece::Floor), {}}, m_rooms{{{}, width, height}}
    {
    }

    /// Builds a wall across the longer side of the largest room. A thick one makes corridors of its doorways.
    void divide()
    {
        constexpr int narrowestRoom = 2;
        Area& room =
            *std::ranges::max_element(m_rooms, {}, [](const Area& area) { return area.width * area.height; });
        const bool isUpright = room.width >= room.height;
        const int length = isUpright ? room.width : room.height;
        const int span = isUpright ? room.height : room.width;
        const int thickness = length >= 9 && m_random.chance(40) ? 2 : 1;
        const int least = length >= 7 ? narrowestRoom + 1 : narrowestRoom;
        if (length < 2 * least + thickness)
            return;
        const int at = m_random.between(least, length - least - thickness);
        const auto cellAt = [&, origin = room.origin](int along, int across) {
            return origin + (isUpright ? Cell{along, across} : Cell{across, along});
        };
        const Area wall = Area::between(cellAt(at, 0), cellAt(at + thickness - 1, span - 1));
        if (touchesDoorway(wall))
            return;
        fill(wall, Piece::Wall);
        const int first = m_random.below(span);
        const int second = m_random.below(span);
        for (const int across :
             std::abs(first - second) >= 2 ? std::vector{first, second} : std::vector{first}) {
            const Area passage = Area::between(cellAt(at, across), cellAt(at + thickness - 1, across));
            fill(passage, Piece::Floor);
            std::ranges::copy(passage.cells(), std::back_inserter(m_plan.doorways));
        }
        const Area beyond = Area::between(cellAt(at + thickness, 0), room.topRight());
        room = Area::between(room.origin, cellAt(at - 1, span - 1));
        m_rooms.push_back(beyond);
    }

    /// Gives each large room a pillar, or takes a bite out of a corner.
    FloorPlan furnished()
    {
        for (const Area& room : m_rooms) {
            if (std::min(room.width, room.height) < 3 || room.width * room.height < 12)
                continue;
            const Cell pillar =
                room.origin + Cell{m_random.between(1, room.width - 2), m_random.between(1, room.height - 2)};
            const Cell corner{m_random.chance(50) ? room.origin.x : room.topRight().x,
                              m_random.chance(50) ? room.origin.y : room.topRight().y};
            const bool isBite = stepsBetween(pillar, corner) <= 3 && m_random.chance(60);
            if (const Area block = Area::between(pillar, isBite ? corner : pillar); !touchesDoorway(block))
                fill(block, Piece::Wall);
        }
        return m_plan;
    }

private:
    bool touchesDoorway(const Area& area) const
    {
        return std::ranges::any_of(m_plan.doorways, [&](Cell doorway) {
            return stepsBetween(area.nearestTo(doorway), doorway) <= 1;
        });
    }

    void fill(const Area& area, Piece piece)
    {
        for (const Cell cell : area.cells())
            m_plan.pieces.set(cell, piece);
    }

    Random& m_random;
    FloorPlan m_plan;
    std::vector<Area> m_rooms;
};

} // namespace

FloorPlan drawFloorPlan(Random& random, int width, int height, int rooms)
{
    Architect architect(random, width, height);
    for (int room = 1; room < rooms; ++room)
        architect.divide();
    return architect.furnished();
}

} // namespace puertas::snake
