#include "model/snake/props.h"

#include "model/core/limits.h"
#include "model/core/tr.h"

namespace puertas::snake {

QString displayName(Prop prop)
{
    switch (prop) {
    case Prop::Crate: return Tr::tr("Cajón");
    //: A pressure plate in the floor.
    case Prop::Plate: return Tr::tr("Placa");
    case Prop::Gate: return Tr::tr("Compuerta");
    case Prop::Camera: return Tr::tr("Cámara");
    case Prop::Locker: return Tr::tr("Casillero");
    case Prop::Duct: return Tr::tr("Conducto");
    case Prop::Dog: return Tr::tr("Perro");
    }
    return {};
}

std::vector<PlacedProp> Props::all() const
{
    std::vector<PlacedProp> placed;
    const auto add = [&](Prop prop, const std::vector<Cell>& cells, std::optional<int> group = {}) {
        for (int i = 0; i < std::ssize(cells); ++i)
            placed.push_back({prop, cells[i], group.value_or(i)});
    };
    for (int i = 0; i < std::ssize(circuits); ++i) {
        add(Prop::Plate, circuits[i].plates, i);
        add(Prop::Gate, circuits[i].gates, i);
    }
    for (int i = 0; i < std::ssize(ducts); ++i)
        add(Prop::Duct, ducts[i].ends, i);
    for (int i = 0; i < std::ssize(cameras); ++i)
        add(Prop::Camera, {cameras[i].cell}, i);
    add(Prop::Locker, lockers);
    add(Prop::Crate, crates);
    add(Prop::Dog, dogs);
    return placed;
}

std::optional<PlacedProp> Props::at(Cell cell) const
{
    std::optional<PlacedProp> uppermost;
    for (const PlacedProp& placed : all())
        if (placed.cell == cell)
            uppermost = placed;
    return uppermost;
}

std::optional<Failure> exceededLimit(const Props& props)
{
    if (std::ssize(props.crates) > limits::crates)
        return Failure{Tr::tr("El límite de cajones es %1.").arg(limits::crates)};
    if (std::ssize(props.lockers) > limits::lockers)
        return Failure{Tr::tr("El límite de casilleros es %1.").arg(limits::lockers)};
    if (std::ssize(props.dogs) > limits::dogs)
        return Failure{Tr::tr("El límite de perros es %1.").arg(limits::dogs)};
    if (std::ssize(props.ducts) > limits::ducts)
        return Failure{Tr::tr("El límite de conductos es %1.").arg(limits::ducts)};

    const auto hasTooManyLooks = [](const Camera& camera) {
        return std::ssize(camera.looks) > limits::cameraLooks;
    };
    if (std::ssize(props.cameras) > limits::cameras || std::ranges::any_of(props.cameras, hasTooManyLooks))
        return Failure{Tr::tr("El límite es de %1 cámaras, con %2 miradas cada una.")
                           .arg(limits::cameras)
                           .arg(limits::cameraLooks)};

    const auto hasTooManyCells = [](const Circuit& circuit) {
        return std::max(std::ssize(circuit.plates), std::ssize(circuit.gates)) > limits::circuitCells;
    };
    if (std::ssize(props.circuits) > limits::circuits || std::ranges::any_of(props.circuits, hasTooManyCells))
        return Failure{Tr::tr("El límite es de %1 circuitos, con %2 placas y %2 compuertas cada uno.")
                           .arg(limits::circuits)
                           .arg(limits::circuitCells)};
    return std::nullopt;
}

} // namespace puertas::snake
