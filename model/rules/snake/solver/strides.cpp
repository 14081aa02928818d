#include "model/rules/snake/solver/strides.h"

namespace puertas::snake {

bool paysToStride(const Board& board, const Situation& situation)
{
    return situation.crates.size() > 0 && !situation.metalGear && situation.dogs.size() == 0 &&
           board.cameraPeriod == 1 &&
           std::ranges::all_of(board.laps, [](const Lap& lap) { return dutyOf(lap.size()) == Duty::Sentry; });
}

Strides::Strides(const Board& board, const Cells& avoided)
    : m_board(board), m_rowLength(board.width() + 2),
      m_ground(placeOf({board.width(), board.height()}) + 1, Ground::Barred)
{
    for (const Cell cell : board.tiles.area().cells()) {
        using enum Board::Entity;
        const Board::Tile tile = board.tiles[cell];
        if (tile.entity != None && tile.entity != Plate && tile.entity != Locker)
            m_ground[placeOf(cell)] = Ground::Eventful;
        else if (tile.terrain == Terrain::Floor)
            m_ground[placeOf(cell)] = Ground::Plain;
    }

    std::vector<Cell> risky(avoided.begin(), avoided.end());
    for (const GuardState& sentry : board.start.guards) {
        risky.push_back(sentry.cell);
        std::ranges::copy(board.tiles.neighbours(sentry.cell), std::back_inserter(risky));
    }
    for (const Camera& camera : board.props.cameras)
        std::ranges::copy(cellsEverSeenBy(board, camera), std::back_inserter(risky));
    for (const Cell cell : risky)
        if (m_ground[placeOf(cell)] == Ground::Plain)
            m_ground[placeOf(cell)] = Ground::Eventful;
}

const std::vector<Strides::Stride>& Strides::from(const Situation& situation)
{
    m_groundLeft = m_ground;
    for (int crate = 0; crate < situation.crates.size(); ++crate)
        m_groundLeft[placeOf(situation.crates[crate])] = Ground::Eventful;
    if (Ground& start = m_groundLeft[placeOf(situation.snake)]; start == Ground::Plain)
        start = Ground::Barred; // Any other, such as a duct's end, may be worth stepping on again.
    m_walked = {{situation.snake, 0, 0}};
    m_strides.clear();
    for (int i = 0; i < std::ssize(m_walked); ++i) {
        const auto [cell, steps, previous] = m_walked[i];
        for (const Direction direction : allDirections) {
            Ground& ground = m_groundLeft[placeOf(cell.toward(direction))];
            if (ground == Ground::Eventful) {
                m_strides.push_back({cell, direction, steps + 1});
            } else if (ground == Ground::Plain) {
                ground = Ground::Barred;
                m_walked.push_back({cell.toward(direction), steps + 1, i});
            }
        }
    }
    return m_strides;
}

Moves Strides::movesOf(const Situation& before, Direction last, Cell landing)
{
    from(before);
    const Cell end = m_board.landingOf(landing).toward(opposite(last));
    Moves moves{{last}};
    for (Walked at = *std::ranges::find(m_walked, end, &Walked::cell); at.steps > 0;
         at = m_walked[at.previous])
        moves.push_back({directionFrom(m_walked[at.previous].cell, at.cell)});
    std::ranges::reverse(moves);
    return moves;
}

} // namespace puertas::snake
