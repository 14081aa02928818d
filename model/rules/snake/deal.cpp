#include "model/rules/snake/deal.h"

#include "model/rules/snake/field.h"
#include "model/rules/snake/patrol.h"

#include <set>

namespace puertas::snake {
namespace {

bool suitsGuard(Cell cell, Cell snake)
{
    return std::abs(cell.x - snake.x) >= 2 && std::abs(cell.y - snake.y) >= 2;
}

/// From an odd number of steps away, Metal Gear usually corners Snake.
bool suitsMetalGear(Cell cell, Cell snake)
{
    return suitsGuard(cell, snake) && stepsBetween(cell, snake) % 2 == 0;
}

/// Places Snake, the items, the exit and the enemies, in that order. Each takes only a cell that the rest can
/// spare, by restFits(), so whether a map can be dealt does not depend on the seed.
class Dealer {
public:
    Dealer(const MapPlan& map, Seed seed)
        : m_map(map), m_free(map.pieces.find(Piece::Floor)), m_tracks(map), m_random(seed)
    {
        m_map.seed = seed;
        std::set<Cell> withProp;
        for (const PlacedProp& placed : map.props.all())
            withProp.insert(placed.cell);
        std::erase_if(m_free, [&](Cell cell) { return withProp.contains(cell); });
    }

    std::optional<MapPlan> deal()
    {
        const Scatter& scatter = m_map.scatter;
        const int wanted =
            scatter.snake + scatter.keys + scatter.c4 + scatter.exit.has_value() + enemiesToDeal();
        const bool exitFits =
            !scatter.exit || std::ranges::any_of(m_free, [this](Cell cell) { return suitsExit(cell); });
        if (std::ssize(m_free) < wanted || !exitFits || !settleSnake())
            return std::nullopt;

        for (int i = 0; i < scatter.keys; ++i)
            placeItem(Piece::Key);
        for (int i = 0; i < scatter.c4; ++i)
            placeItem(Piece::C4);
        if (const auto exit = std::exchange(m_map.scatter.exit, std::nullopt))
            place(*exit, [this](Cell cell) { return suitsExit(cell) && restFits(m_snake, cell); });

        if (scatter.metalGear)
            place(Piece::MetalGear, [this](Cell cell) { return suitsMetalGear(cell, m_snake); });
        std::erase_if(m_free, [this](Cell cell) { return !suitsGuard(cell, m_snake); });
        for (int i = 0; i < m_map.guardsToDeal(); ++i)
            m_map.pieces.set(m_random.take(m_free), Piece::Guard);

        m_map.scatter = {};
        return m_map;
    }

private:
    int enemiesToDeal() const { return m_map.guardsToDeal() + m_map.scatter.metalGear; }

    /// Guards never enter an exit, so one on a patrol's way would break the patrol.
    bool suitsExit(Cell cell) const { return !m_tracks.touch(cell); }

    /// Whether the exit, unless it is dealt already, and the enemies have room without one of the free cells.
    bool restFits(Cell snake, Cell taken) const
    {
        int guardCells = 0;
        int metalGearCells = 0;
        const auto enemiesFit = [&](int guardCellsLost, int metalGearCellsLost) {
            return guardCells - guardCellsLost >= enemiesToDeal() &&
                   metalGearCells - metalGearCellsLost >= int(m_map.scatter.metalGear);
        };
        // The fewest kinds of enemy that the exit's cell would have suited: none, guards, or Metal Gear too.
        constexpr int noExitCell = 3;
        int exitCost = m_map.scatter.exit ? noExitCell : 0;
        const auto fits = [&] { return exitCost != noExitCell && enemiesFit(exitCost > 0, exitCost > 1); };

        for (auto cell = m_free.begin(); cell != m_free.end() && !fits(); ++cell) {
            if (*cell == taken)
                continue;
            guardCells += suitsGuard(*cell, snake);
            metalGearCells += suitsMetalGear(*cell, snake);
            if (suitsExit(*cell))
                exitCost = std::min(exitCost, suitsGuard(*cell, snake) + suitsMetalGear(*cell, snake));
        }
        return fits();
    }

    bool settleSnake()
    {
        const StartingView view(m_map);
        const auto suitsSnake = [&](Cell cell) {
            return view.threatsTo(cell).empty() && restFits(cell, cell);
        };
        if (m_map.scatter.snake && !place(Piece::Snake, suitsSnake))
            return false;
        const std::vector<Cell> snakes = m_map.pieces.find(Piece::Snake);
        if (snakes.empty())
            return false;
        m_snake = snakes.front();
        return restFits(m_snake, m_snake);
    }

    /// An item never takes a cell that the exit or the enemies cannot do without.
    void placeItem(Piece piece)
    {
        place(piece, [this](Cell cell) { return restFits(m_snake, cell); });
    }

    template <typename Test>
    bool place(Piece piece, Test suits)
    {
        for (std::vector<Cell> untried = m_free; !untried.empty();) {
            const Cell cell = m_random.take(untried);
            if (suits(cell)) {
                m_map.pieces.set(cell, piece);
                std::erase(m_free, cell);
                return true;
            }
        }
        return false;
    }

    MapPlan m_map;
    std::vector<Cell> m_free;
    Tracks m_tracks;
    Random m_random;
    Cell m_snake;
};

} // namespace

StartingView::StartingView(const MapPlan& map, bool hasSoundProps) : m_map(map)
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

std::optional<MapPlan> dealPlan(const MapPlan& map, Seed seed)
{
    return Dealer(map, seed).deal();
}
} // namespace puertas::snake
