#include "model/snake/analysis/parts.h"

#include "model/core/tr.h"
#include "model/snake/deal.h"
#include "model/snake/mapcheck.h"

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
    case PartKind::Circuit: return Tr::tr("Circuito");
    case PartKind::Key: return displayName(Piece::Key);
    case PartKind::C4: return displayName(Piece::C4);
    case PartKind::CrackedWall: return displayName(Piece::CrackedWall);
    }
    return {};
}

Role roleOf(const Solution& with, const Solution& without)
{
    if (without.verdict == Verdict::Unwinnable || without.verdict == Verdict::Invalid)
        return Role::Needed;
    if (!with.isWinnable() || !without.isWinnable())
        return Role::Unsettled;
    if (with.par() == without.par())
        return with.optimal && without.optimal ? Role::Idle : Role::Unsettled;
    return (with.par() > without.par() ? with : without).optimal ? Role::Shaping : Role::Unsettled;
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

PartFinding weigh(const Map& seeded, const Solution& best, const Part& part, const IsCancelled& isCancelled,
                  Budget budget)
{
    const Solution lacking = solveDraft(without(seeded, part), isCancelled, budget);
    const Role role = roleOf(best, lacking);
    return {part, lacking.verdict, lacking.par(),
            role == Role::Idle && part.isOnAnyOf(seeded.intent.decoys) ? Role::Decoy : role};
}

QString describe(const PartFinding& finding)
{
    switch (finding.role) {
    case Role::Needed: return Tr::tr("Hace falta: sin esta pieza no se gana.");
    case Role::Shaping: return Tr::tr("Influye: sin esta pieza el par es %1.").arg(finding.parWithout);
    case Role::Idle: return Tr::tr("Sobra: sin esta pieza el par es el mismo.");
    case Role::Decoy: return Tr::tr("Es un señuelo: sobra a propósito.");
    case Role::Unsettled: break;
    }
    return Tr::tr("No se sabe si importa.");
}

std::vector<Part> sparePartsOf(Map seeded, const IsCancelled& isCancelled)
{
    const Solution best = solveDraft(seeded, isCancelled, Budget::Full);
    std::vector<Part> spare;
    // One that goes may leave another idle, as a camera does the crate that blocked it.
    for (bool isShrinking = best.optimal; std::exchange(isShrinking, false);) {
        for (const Part& part : partsOf(seeded)) {
            if (isCancelled() || part.isOnAnyOf(seeded.intent.mustUse) ||
                weigh(seeded, best, part, isCancelled).role != Role::Idle)
                continue;
            seeded = without(seeded, part);
            spare.push_back(part);
            isShrinking = true;
        }
    }
    return spare;
}

} // namespace puertas::snake
