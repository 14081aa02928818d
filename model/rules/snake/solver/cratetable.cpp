#include "model/rules/snake/solver/cratetable.h"

#include <numeric>
#include <span>

namespace puertas::snake {
namespace {

/// While a table is being filled, with its share of the frontier.
constexpr int mostBytesPerEntry = 4;

/// It stops counting far past what any table could hold.
std::int64_t choose(int from, int count)
{
    constexpr std::int64_t tooMany = std::int64_t(1) << 40;
    std::int64_t ways = 1;
    for (int i = 0; i < count && ways < tooMany; ++i)
        ways = ways * (from - i) / (i + 1);
    return std::min(ways, tooMany);
}

} // namespace

CrateTable::Layout::Layout(const Board& board, const Grid<bool>& passable, const Grid<bool>& forCrates)
    : cells(passable.find(true)), places(board.width(), board.height(), none)
{
    if (std::ssize(cells) > std::numeric_limits<Place>::max())
        cells.clear();
    const auto others =
        std::stable_partition(cells.begin(), cells.end(), [&](Cell cell) { return forCrates[cell]; });
    cratePlaces = int(others - cells.begin());
    for (Place place = 0; const Cell cell : cells)
        places.set(cell, place++);
}

std::optional<std::int64_t> CrateTable::Layout::entriesFor(int crates, int allCrates) const
{
    constexpr int mostLookUps = 500;
    if (crates > std::min({allCrates, cratePlaces, mostCrates}) || choose(allCrates, crates) > mostLookUps)
        return std::nullopt;
    return choose(cratePlaces, crates) * std::ssize(cells);
}

CrateTable::CrateTable(const Board& board, Layout layout, const Opening& opening, int crates,
                       const IsCancelled& isCancelled)
    : m_layout(std::move(layout)), m_crates(crates),
      m_lookUps(int(choose(board.start.situation.crates.size(), crates)))
{
    const std::int64_t entries = *m_layout.entriesFor(crates, board.start.situation.crates.size());
    if (isCancelled(entries * mostBytesPerEntry))
        return;
    m_turns.assign(entries, unreached);
    for (int nth = 0; nth < crates; ++nth)
        for (int place = 0; place < m_layout.cratePlaces; ++place)
            m_offsets[nth].push_back(std::uint32_t(choose(place, nth + 1) * m_layout.cells.size()));
    fill(board, openings(opening, board.start.situation.crates.size()), isCancelled);
}

void CrateTable::Position::moveCrate(Place from, Place to)
{
    auto nth = std::ranges::find(crates, from) - crates.begin();
    for (; nth > 0 && crates[nth - 1] > to; --nth)
        crates[nth] = crates[nth - 1];
    for (; nth + 1 < mostCrates && crates[nth + 1] < to; ++nth)
        crates[nth] = crates[nth + 1];
    crates[nth] = to;
}

std::size_t CrateTable::rowOf(const Position& position) const
{
    std::size_t row = 0;
    for (int nth = 0; nth < m_crates; ++nth)
        row += m_offsets[nth][position.crates[nth]];
    return row;
}

std::deque<CrateTable::Position> CrateTable::openings(const Opening& opening, int allCrates) const
{
    std::vector<int> platesAt(m_layout.cells.size());
    for (const Cell plate : opening.plates)
        platesAt[m_layout.places[plate]] = 1;
    // The crates that are left out of the table are taken to be on plates.
    const int toBear = int(opening.plates.size()) - opening.enemies - (allCrates - m_crates);

    std::deque<Position> found;
    Position position{};
    position.crates.fill(std::numeric_limits<Place>::max());
    const auto placeCrates = [&](const auto& self, int count, Place below, int bare) -> void {
        if (bare > count + platesAt[position.snake])
            return;
        if (count == 0)
            return found.push_back(position);
        for (Place place = 0; place < below; ++place) {
            position.crates[count - 1] = place;
            if (place != position.snake)
                self(self, count - 1, place, bare - platesAt[place]);
        }
    };
    for (const Cell threshold : opening.thresholds) {
        position.snake = m_layout.places[threshold];
        placeCrates(placeCrates, m_crates, Place(m_layout.cratePlaces), toBear);
    }
    return found;
}

void CrateTable::fill(const Board& board, std::deque<Position> frontier, const IsCancelled& isCancelled)
{
    /// A way in which Snake may have come to a place, and where a crate is that he may have pushed on it.
    struct Arrival {
        Place from;
        Place pushed;
    };
    const auto placeOf = [this](Cell cell) {
        return m_layout.places.contains(cell) ? m_layout.places[cell] : Layout::none;
    };
    std::vector<SmallList<Arrival, allDirections.size()>> arrivals(m_layout.cells.size());
    for (Place place = 0; const Cell cell : m_layout.cells) {
        for (const Direction way : allDirections)
            if (const Place from = placeOf(board.landingOf(cell).toward(opposite(way))); from != Layout::none)
                arrivals[place].push_back(
                    {from, place < m_layout.cratePlaces ? placeOf(cell.toward(way)) : Layout::none});
        ++place;
    }

    for (const Position& position : frontier)
        m_turns[rowOf(position) + position.snake] = 0;
    for (int turns = 1; !frontier.empty() && !isCancelled(); ++turns) {
        const auto reach = [&](const Position& position, std::size_t row) {
            if (Turns& known = m_turns[row + position.snake]; known == unreached) {
                known = Turns(std::min(turns, unreached - 1));
                frontier.push_back(position);
            }
        };
        for (std::size_t left = frontier.size(); left > 0; --left, frontier.pop_front()) {
            const Position& position = frontier.front();
            const std::size_t row = rowOf(position);
            for (const auto [from, pushed] : arrivals[position.snake]) {
                if (position.hasCrateAt(from))
                    continue;
                Position before{position.crates, from};
                reach(before, row);
                if (position.hasCrateAt(pushed)) {
                    before.moveCrate(pushed, position.snake);
                    reach(before, rowOf(before));
                }
            }
        }
    }
}

int CrateTable::turnsLeft(const Situation& situation) const
{
    SmallList<Place, limits::crates> crates;
    for (int crate = 0; crate < situation.crates.size(); ++crate) {
        const Place place = m_layout.places[situation.crates[crate]];
        if (place >= m_layout.cratePlaces)
            return never;
        crates.push_back(place);
    }
    std::ranges::sort(crates);
    const int most = mostAmong(crates, crates.size(), m_crates, m_layout.places[situation.snake]);
    return most == unreached ? never : most;
}

/// Over each choice of so many more crates from those below an index, for an entry that has the higher ones.
int CrateTable::mostAmong(const SmallList<Place, limits::crates>& crates, int below, int wanted,
                          std::size_t entry) const
{
    int most = 0;
    for (int index = wanted - 1; index < below && most != unreached; ++index) {
        const std::size_t with = entry + m_offsets[wanted - 1][crates[index]];
        most = std::max<int>(most, wanted == 1 ? m_turns[with] : mostAmong(crates, index, wanted - 1, with));
    }
    return most;
}

} // namespace puertas::snake
