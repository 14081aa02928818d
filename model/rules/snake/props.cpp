#include "model/rules/snake/props.h"

namespace puertas::snake {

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

} // namespace puertas::snake
