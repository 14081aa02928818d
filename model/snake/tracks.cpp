#include "model/snake/tracks.h"

namespace puertas::snake {

namespace {

void addAt(Grid<int>& counts, Cell cell, int amount)
{
    if (counts.contains(cell))
        counts.set(cell, counts[cell] + amount);
}

} // namespace

Tracks::Tracks(const Map& map) : m_right(map.pieces.width(), map.pieces.height()), m_up(m_right)
{
    // Each stretch leaves +1 where it starts and -1 where it ends, and running sums fill in the rest.
    const Cell last{m_right.width() - 1, m_right.height() - 1};
    for (const Patrol& patrol : map.patrols) {
        for (std::size_t i = 1; i < patrol.size(); ++i) {
            const auto [low, high] = std::minmax(patrol[i - 1], patrol[i]);
            if (low.y == high.y) {
                addAt(m_right, {std::clamp(low.x, 0, last.x), low.y}, 1);
                addAt(m_right, {std::clamp(high.x, 0, last.x), low.y}, -1);
            } else if (low.x == high.x) {
                addAt(m_up, {low.x, std::clamp(low.y, 0, last.y)}, 1);
                addAt(m_up, {low.x, std::clamp(high.y, 0, last.y)}, -1);
            }
        }
    }
    for (int y = 0; y <= last.y; ++y) {
        for (int x = 0; x <= last.x; ++x) {
            addAt(m_right, {x + 1, y}, m_right[{x, y}]);
            addAt(m_up, {x, y + 1}, m_up[{x, y}]);
        }
    }
}

} // namespace puertas::snake
