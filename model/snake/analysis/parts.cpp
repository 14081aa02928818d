#include "model/snake/analysis/parts.h"

#include "model/core/tr.h"
#include "model/rules/snake/history.h"
#include "model/rules/snake/solver/statespace.h"
#include "model/snake/analysis/shortcuts.h"
#include "model/snake/map.h"

namespace puertas::snake {
namespace {

QString displayName(PartKind kind)
{
    switch (kind) {
    case PartKind::Guard: return displayName(Piece::Guard);
    case PartKind::Dog: return displayName(Prop::Dog);
    case PartKind::Camera: return displayName(Prop::Camera);
    case PartKind::Crate: return displayName(Prop::Crate);
    case PartKind::Locker: return displayName(Prop::Locker);
    case PartKind::Duct: return displayName(Prop::Duct);
    //: A piece of a Snake map: pressure plates and the gates that they open, as a whole.
    case PartKind::Circuit: return Tr::tr("Circuito");
    case PartKind::Key: return displayName(Piece::Key);
    case PartKind::C4: return displayName(Piece::C4);
    case PartKind::CrackedWall: return displayName(Piece::CrackedWall);
    }
    return {};
}

/// Stands for all the wins of `par` turns, which can be too many to list. Each move of each turn has a random
/// factor, and this is the sum of every win's product, modulo a prime. So it is found state by state, breadth
/// first, and two different sets of wins share it about `par` times in four thousand million.
std::optional<quint64> digestOfShortestWins(const Board& board, int par, const IsCancelled& isCancelled,
                                            Budget budget)
{
    constexpr quint64 prime = 4'294'967'291;
    constexpr qint64 mostBytesOfGuards = 100 * 1024 * 1024;
    const int mostStates = budget == Budget::Full ? 1'000'000 : 30'000;
    Estimate estimate(board, board.start.situation);
    StateSpace space(board, board.start, StateTable::Identity::Whole);
    StateTable& table = space.table();
    table.offer(board.start.situation, {});
    std::vector<quint64> sums{1}; // Over the shortest ways to each state.
    quint64 digest = 0;
    for (StateTable::Index index = 0; index < table.size(); ++index) {
        if (table.size() > mostStates || space.bytesOfGuards() > mostBytesOfGuards ||
            (index % 256 == 0 && isCancelled(space.bytes())))
            return std::nullopt;
        const auto reach = [&](const Situation& next, const StateTable::Node& node) {
            if (node.turns + estimate.turnsLeft(next) > par)
                return;
            const auto move = std::ranges::find(allMoves, node.move) - allMoves.begin();
            const quint64 product = sums[index] * (mix(node.turns * allMoves.size() + move) % prime) % prime;
            if (next.status == Status::Won) {
                digest = (digest + product) % prime;
            } else if (const auto [at, isNew] = table.offer(next, node); isNew) {
                sums.push_back(product);
            } else if (table.nodeAt(at).turns == node.turns) {
                sums[at] = (sums[at] + product) % prime;
            }
        };
        space.expand(table.situationAt(index), table.nodeAt(index), index, reach);
    }
    return digest;
}

/// What a player may have to use: each thing to push, blast, cross or hide in, any of each kind, and each
/// mark.
std::set<Cells> meansOf(const Map& map, const Board& board)
{
    std::set<Cells> means;
    for (const SideGoal goal : sideGoalNames.values()) {
        const Cells kind = groundAgainst(board, goal);
        means.insert(kind);
        for (const Cell cell : kind)
            means.insert(groundOfUse(board, cell));
    }
    for (const Cell mark : map.intent.mustUse)
        means.insert(groundOfUse(board, mark));
    return means;
}

/// As far as par can tell.
Role roleByPar(const Solution& with, const Solution& without)
{
    if (without.verdict == Verdict::Unwinnable || without.verdict == Verdict::Invalid)
        return Role::Needed;
    const bool differs = with.isWinnable() && without.isWinnable() && with.par() != without.par();
    return differs && (with.par() > without.par() ? with : without).optimal ? Role::Shaping : Role::Unsettled;
}

} // namespace

QString displayName(const Part& part)
{
    return QString("%1 (%2,%3)").arg(displayName(part.kind)).arg(part.at().x).arg(part.at().y);
}

std::vector<Part> partsOf(const Map& map)
{
    std::vector<Part> parts;
    const auto addEach = [&](PartKind kind, const std::vector<Cell>& cells) {
        for (const Cell cell : cells)
            parts.push_back({kind, {cell}});
    };
    addEach(PartKind::Guard, map.pieces.find(Piece::Guard));
    addEach(PartKind::Dog, map.props.dogs);
    for (const Camera& camera : map.props.cameras)
        parts.push_back({PartKind::Camera, {camera.cell}});
    addEach(PartKind::Crate, map.props.crates);
    addEach(PartKind::Locker, map.props.lockers);
    for (const Duct& duct : map.props.ducts)
        parts.push_back({PartKind::Duct, duct.ends});
    for (const Circuit& circuit : map.props.circuits) {
        parts.push_back({PartKind::Circuit, circuit.plates});
        std::ranges::copy(circuit.gates, std::back_inserter(parts.back().cells));
    }
    addEach(PartKind::Key, map.pieces.find(Piece::Key));
    addEach(PartKind::C4, map.pieces.find(Piece::C4));
    addEach(PartKind::CrackedWall, map.pieces.find(Piece::CrackedWall));
    return parts;
}

Map without(Map map, const Part& part)
{
    const Cell at = part.at();
    Props& props = map.props;
    switch (part.kind) {
    case PartKind::Guard:
        std::erase_if(map.patrols, [at](const Patrol& patrol) { return patrol.front() == at; });
        [[fallthrough]];
    case PartKind::Key:
    case PartKind::C4: map.pieces.set(at, Piece::Floor); break;
    case PartKind::CrackedWall: map.pieces.set(at, Piece::Wall); break;
    case PartKind::Dog: std::erase(props.dogs, at); break;
    case PartKind::Crate: std::erase(props.crates, at); break;
    case PartKind::Locker: std::erase(props.lockers, at); break;
    case PartKind::Camera:
        std::erase_if(props.cameras, [at](const Camera& camera) { return camera.cell == at; });
        break;
    case PartKind::Duct:
        std::erase_if(props.ducts, [at](const Duct& duct) { return duct.ends.front() == at; });
        break;
    case PartKind::Circuit:
        std::erase_if(props.circuits, [at](const Circuit& circuit) { return circuit.plates.front() == at; });
        break;
    }
    return map;
}

Solution solveDraft(const Map& seeded, const IsCancelled& isCancelled, Budget budget)
{
    if (exceededLimit(seeded) || hasErrors(check(seeded)))
        return {Verdict::Invalid, {}, false, {}};
    return solve(*deal(seeded, *seeded.seed), isCancelled, budget);
}

std::optional<bool> asksTheSame(const Map& whole, const Solution& best, const Map& lacking,
                                const IsCancelled& isCancelled, Budget budget)
{
    const Board before(*deal(whole, *whole.seed));
    const Board after(*deal(lacking, *lacking.seed));
    const auto winsBefore = digestOfShortestWins(before, best.par(), isCancelled, budget);
    const auto winsAfter =
        winsBefore ? digestOfShortestWins(after, best.par(), isCancelled, budget) : std::nullopt;
    if (!winsAfter)
        return std::nullopt;
    if (winsBefore != winsAfter)
        return false;

    // Among wanderers no state comes twice, so a long search would still prove nothing.
    const Budget forMeans = std::min(budget, before.hasWanderers() ? Budget::Brief : Budget::AnyWin);
    const std::vector<Cell> way = wayOf(before, best.moves);
    for (const Cells& ground : meansOf(lacking, after)) {
        if (std::ranges::find_first_of(way, ground) == way.end()) // Then that win does without it in both.
            continue;
        const Verdict verdictBefore = solveAvoiding(before, ground, isCancelled, forMeans).verdict;
        const Verdict verdictAfter = solveAvoiding(after, ground, isCancelled, forMeans).verdict;
        if (verdictBefore == Verdict::Unknown || verdictAfter == Verdict::Unknown)
            return std::nullopt;
        if (verdictBefore != verdictAfter)
            return false;
    }
    return true;
}

PartFinding weigh(const Map& seeded, const Solution& best, const Part& part, const IsCancelled& isCancelled,
                  Budget budget)
{
    const Map lacking = without(seeded, part);
    const Solution other = solveDraft(lacking, isCancelled, budget);
    PartFinding finding{part, other.verdict, other.par(), roleByPar(best, other),
                        best.optimal && other.optimal && best.par() == other.par()};
    if (!finding.keepsPar)
        return finding;
    if (const std::optional<bool> isSame = asksTheSame(seeded, best, lacking, isCancelled, budget))
        finding.role = !*isSame                               ? Role::Shaping
                       : part.isOnAnyOf(seeded.intent.decoys) ? Role::Decoy
                                                              : Role::Idle;
    return finding;
}

QString describe(const PartFinding& finding)
{
    switch (finding.role) {
    case Role::Needed: return Tr::tr("Hace falta: sin esta pieza no se gana.");
    case Role::Shaping:
        //: All: what a piece does for a map. %1 is the turns of the shortest win without it.
        return finding.keepsPar
                   ? Tr::tr("Influye: sin esta pieza el par es el mismo, pero se gana de otra manera.")
                   : Tr::tr("Influye: sin esta pieza el par es %1.").arg(finding.parWithout);
    case Role::Idle: return Tr::tr("Sobra: sin esta pieza se gana de la misma manera.");
    case Role::Decoy: return Tr::tr("Es un señuelo: sobra a propósito.");
    case Role::Unsettled: break;
    }
    return Tr::tr("No se sabe si importa.");
}

std::vector<Part> sparePartsOf(const Map& seeded, const IsCancelled& isCancelled)
{
    const Solution best = solveDraft(seeded, isCancelled, Budget::Full);
    Map rest = seeded;
    std::vector<Part> spare;
    // One that goes may leave another idle, as a camera does the crate that blocked it.
    for (bool isShrinking = best.optimal; std::exchange(isShrinking, false);) {
        for (const Part& part : partsOf(rest)) {
            if (isCancelled() || part.isOnAnyOf(seeded.intent.mustUse) ||
                weigh(rest, best, part, isCancelled).role != Role::Idle ||
                (!spare.empty() &&
                 asksTheSame(seeded, best, without(rest, part), isCancelled, Budget::Full) != true))
                continue;
            rest = without(rest, part);
            spare.push_back(part);
            isShrinking = true;
        }
    }
    return spare;
}

} // namespace puertas::snake
