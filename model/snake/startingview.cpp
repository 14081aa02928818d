#include "model/snake/startingview.h"

#include "model/snake/field.h"

namespace puertas::snake {

StartingView::StartingView(const Map& map, bool hasSoundProps) : m_map(map)
{
    if (!hasSoundProps || map.props.cameras.empty())
        return;
    const Board board(map);
    const Field field{board, board.start.situation, board.start.guards};
    for (const Camera& camera : map.props.cameras)
        for (const Cell seen : field.lineOfSight(camera.cell, camera.lookAfter(0)))
            m_camerasSeeing.emplace(seen, camera.cell);
}

std::vector<Cell> StartingView::threatsTo(Cell snake) const
{
    const auto hasEnemy = [this](Cell cell) {
        return m_map.pieces[cell] == Piece::Guard || m_map.pieces[cell] == Piece::MetalGear ||
               std::ranges::count(m_map.props.dogs, cell) > 0;
    };
    std::vector<Cell> threats;
    for (int dy = 1; dy >= -1; --dy)
        for (int dx = -1; dx <= 1; ++dx)
            if (const Cell cell = snake + Cell{dx, dy};
                cell != snake && m_map.pieces.contains(cell) && hasEnemy(cell))
                threats.push_back(cell);
    for (auto seen = m_camerasSeeing.lower_bound(snake); seen != m_camerasSeeing.upper_bound(snake); ++seen)
        threats.push_back(seen->second);
    return threats;
}

} // namespace puertas::snake
