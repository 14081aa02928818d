#include "model/rules/snake/solver/statetable.h"

#include <cstring>

namespace puertas::snake {
namespace {

constexpr int moveBits = 4;

// The fields of Record::smallNumbers, by their lowest bit.
constexpr int statusAt = 0;
constexpr int hasChargeAt = 2;
constexpr int armorAt = 3;
constexpr int cameraTurnsAt = 8;

std::uint16_t packed(Cell cell)
{
    return std::uint16_t(cell.x << 8 | cell.y);
}

Cell unpacked(std::uint16_t bits)
{
    return {bits >> 8, bits & 0xff};
}

std::uint32_t bitsBetween(std::uint32_t bits, int from, int to)
{
    return (bits & ((1U << to) - 1)) >> from;
}

} // namespace

StateTable::StateTable(const Board& board, Identity identity)
    : m_crates(board.start.situation.crates.size()), m_dogs(board.start.situation.dogs.size()),
      m_recordSize(int(offsetof(Record, places) + sizeof(std::uint16_t) * (m_crates + m_dogs))),
      m_keyOffset(identity == Identity::Whole ? offsetof(Record, guards) : offsetof(Record, cracksLeft))
{
    static_assert(std::has_unique_object_representations_v<Record>);
}

StateTable::Record StateTable::recordOf(const Situation& situation, const Node& node)
{
    const auto move = std::uint32_t(std::ranges::find(allMoves, node.move) - allMoves.begin());
    Record record{.turnsAndMove = std::uint32_t(node.turns) << moveBits | move,
                  .parent = node.parent,
                  .guards = node.guards,
                  .cracksLeft = situation.cracksLeft.bits(),
                  .keysLeft = std::uint16_t(situation.keysLeft.bits()),
                  .c4Left = std::uint16_t(situation.c4Left.bits()),
                  .smallNumbers = std::uint32_t(
                      int(situation.status) << statusAt | situation.charge.has_value() << hasChargeAt |
                      situation.armor << armorAt | situation.cameraTurns << cameraTurnsAt),
                  .snake = packed(situation.snake),
                  .metalGear = packed(situation.metalGear.value_or(Cell())),
                  .charge = packed(situation.charge.value_or(Cell())),
                  .c4 = situation.c4,
                  .places = {}};
    const int crates = situation.crates.size();
    for (int crate = 0; crate < crates; ++crate)
        record.places[crate] = packed(situation.crates[crate]);
    std::sort(record.places.begin(), record.places.begin() + crates); // One crate is as good as another.
    for (int dog = 0; dog < situation.dogs.size(); ++dog)
        record.places[crates + dog] = packed(situation.dogs[dog]);
    return record;
}

StateTable::Record StateTable::recordAt(Index index) const
{
    Record record{};
    std::memcpy(&record, bytesAt(index), m_recordSize);
    return record;
}

StateTable::Node StateTable::nodeAt(Index index) const
{
    const Record record = recordAt(index);
    return {record.guards, int(record.turnsAndMove >> moveBits), record.parent,
            allMoves[bitsBetween(record.turnsAndMove, 0, moveBits)]};
}

Situation StateTable::situationAt(Index index) const
{
    const Record record = recordAt(index);
    Situation situation;
    situation.snake = unpacked(record.snake);
    situation.keysLeft = Subset(record.keysLeft);
    situation.c4Left = Subset(record.c4Left);
    situation.cracksLeft = Subset(record.cracksLeft);
    situation.c4 = std::uint8_t(record.c4);
    situation.status = Status(bitsBetween(record.smallNumbers, statusAt, hasChargeAt));
    situation.armor = std::uint8_t(bitsBetween(record.smallNumbers, armorAt, cameraTurnsAt));
    situation.cameraTurns = int(record.smallNumbers >> cameraTurnsAt);
    if (situation.armor > 0)
        situation.metalGear = unpacked(record.metalGear);
    if (bitsBetween(record.smallNumbers, hasChargeAt, armorAt) != 0)
        situation.charge = unpacked(record.charge);
    for (int crate = 0; crate < m_crates; ++crate)
        situation.crates.append(unpacked(record.places[crate]));
    for (int dog = 0; dog < m_dogs; ++dog)
        situation.dogs.append(unpacked(record.places[m_crates + dog]));
    return situation;
}

StateTable::Receipt StateTable::offer(const Situation& situation, const Node& node, bool takesFaster)
{
    if (m_count * 3 >= std::ssize(m_slots) * 2)
        grow();
    const Record record = recordOf(situation, node);
    const auto hash = std::uint32_t(std::hash<std::string_view>()(keyOf(&record)));
    for (std::uint32_t probe = hash;; ++probe) {
        Slot& slot = m_slots[probe & (m_slots.size() - 1)];
        if (slot.index == none) {
            if (m_count % blockSize == 0)
                m_blocks.emplace_back(blockSize * m_recordSize);
            slot = {m_count++, hash};
        } else if (slot.hash != hash || keyOf(bytesAt(slot.index)) != keyOf(&record)) {
            continue;
        } else if (!takesFaster || nodeAt(slot.index).turns <= node.turns) {
            return {slot.index, false};
        }
        store(slot.index, record);
        return {slot.index, true};
    }
}

void StateTable::store(Index index, const Record& record)
{
    std::memcpy(&m_blocks[index / blockSize][index % blockSize * m_recordSize], &record, m_recordSize);
}

void StateTable::grow()
{
    for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 2))) {
        if (slot.index == none)
            continue;
        std::size_t probe = slot.hash;
        while (m_slots[probe & (m_slots.size() - 1)].index != none)
            ++probe;
        m_slots[probe & (m_slots.size() - 1)] = slot;
    }
}

} // namespace puertas::snake
