#include "editor/document/levelchange.h"

#include "model/core/limits.h"

namespace puertas::editor {

static_assert(limits::mapSide - 1 <= std::numeric_limits<quint8>::max());

LevelChange::LevelChange(const Level& from, const Level& to) : m_other(to)
{
    std::visit([&]<typename Kind>(Kind& other) { compare(std::get<Kind>(from), other); }, m_other);
}

void LevelChange::toggle(Level& level)
{
    std::swap(level, m_other);
    std::visit([&]<typename Kind>(Kind& kind) { toggleParts(kind, std::get<Kind>(m_other)); }, level);
}

std::size_t LevelChange::partsKept() const
{
    const auto* map = std::get_if<snake::Map>(&m_other);
    return m_pieces.size() + m_patrols.elementsKept() + m_floors.elementsKept() +
           (map ? map->pieces.width() * map->pieces.height() : 0);
}

void LevelChange::compare(const snake::Map& from, snake::Map& to)
{
    m_patrols = {from.patrols, std::exchange(to.patrols, {})};
    if (from.pieces.width() != to.pieces.width() || from.pieces.height() != to.pieces.height())
        return;
    const Grid<snake::Piece> pieces = std::exchange(to.pieces, {});
    for (int y = 0; y < pieces.height(); ++y)
        for (int x = 0; x < pieces.width(); ++x)
            if (pieces[{x, y}] != from.pieces[{x, y}])
                m_pieces.push_back({quint8(x), quint8(y), pieces[{x, y}]});
}

void LevelChange::compare(const tower::Tower& from, tower::Tower& to)
{
    m_floors = {from.floors, std::exchange(to.floors, {})};
}

void LevelChange::toggleParts(snake::Map& map, snake::Map& other)
{
    map.patrols.swap(other.patrols);
    m_patrols.toggle(map.patrols);
    if (map.pieces.width() == 0)
        std::swap(map.pieces, other.pieces);
    for (OtherPiece& changed : m_pieces) {
        const Cell cell{changed.x, changed.y};
        map.pieces.set(cell, std::exchange(changed.piece, map.pieces[cell]));
    }
}

void LevelChange::toggleParts(tower::Tower& tower, tower::Tower& other)
{
    tower.floors.swap(other.floors);
    m_floors.toggle(tower.floors);
}

} // namespace puertas::editor
