#pragma once

#include "model/rules/core/names.h"
#include "model/rules/snake/solver/solver.h"
#include "model/snake/map.h"

namespace puertas::snake {

enum class PartKind { Guard, Dog, Camera, Crate, Locker, Duct, Circuit, Key, C4, CrackedWall };
inline constexpr auto partNames = namesOf<PartKind>("guard", "dog", "camera", "crate", "locker", "duct",
                                                    "circuit", "key", "c4", "cracked-wall");

/// A piece that a map could do without. A duct and a circuit each count as one.
struct Part {
    PartKind kind;
    std::vector<Cell> cells; ///< Never empty. A circuit's plates come before its gates.

    Cell at() const { return cells.front(); }
    bool isOnAnyOf(const std::vector<Cell>& marks) const
    {
        return std::ranges::find_first_of(cells, marks) != cells.end();
    }
    bool operator==(const Part&) const = default;
};

/// Such as `Cajón (2,3)`.
QString displayName(const Part& part);

/// Those drawn on a map that has no errors, kind by kind.
std::vector<Part> partsOf(const Map& map);
/// A camera or a cracked wall leaves a wall behind, and the others leave floor.
Map without(Map map, const Part& part);

/// The solver's answer for a map with a seed, which may have errors.
Solution solveDraft(const Map& seeded, const IsCancelled& isCancelled, Budget budget);

/// Whether a map that lacks some parts asks the same of the player as the whole one, whose shortest win is
/// `best`. Equal par is not enough: its shortest wins must be the very same moves, and whatever a win of any
/// length can do without in one, it must be able to do without in the other. Nothing if the budget runs out.
std::optional<bool> asksTheSame(const Map& whole, const Solution& best, const Map& lacking,
                                const IsCancelled& isCancelled, Budget budget);

enum class Role { Needed, Shaping, Idle, Decoy, Unsettled };
inline constexpr auto roleNames = namesOf<Role>("needed", "shaping", "idle", "decoy", "unsettled");

/// What a part does for a mission.
struct PartFinding {
    Part part;
    Verdict verdictWithout = Verdict::Unknown;
    int parWithout = 0;
    Role role = Role::Unsettled; ///< It means something only if the mission can be won.
    bool keepsPar = false;
};

/// `best` is the solver's answer with the part.
PartFinding weigh(const Map& seeded, const Solution& best, const Part& part, const IsCancelled& isCancelled,
                  Budget budget = Budget::Full);
/// One sentence.
QString describe(const PartFinding& finding);

/// Idle parts that can all go together. Two may stand in for each other, so each is taken away along with
/// those before it.
std::vector<Part> sparePartsOf(const Map& seeded, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::snake
