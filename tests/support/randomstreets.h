#pragma once

#include "model/halloween/street.h"
#include "model/rules/core/random.h"

namespace puertas::test {

/// Free of errors, with a house every few cells and a changing room for every five.
inline halloween::Street randomStreet(Seed seed, int width, int steps)
{
    using namespace halloween;
    for (Random random(seed);;) {
        Street street{{steps, {width, random.between(2, 3), Ground::Open}, {}, {}}};
        for (int x = random.below(3); x < width && street.houses.size() < 8; x += random.between(3, 4)) {
            HouseSpec& house = street.houses.emplace_back(HouseSpec{
                x, {}, {random.pick(std::array{9, 20, 55, 62, 100}), random.pick(std::array{0, 2, 4, 17})}});
            for (int count = random.between(1, 3); count > 0; --count)
                house.rota.push_back(random.pick(residentNames.values()));
        }
        std::vector<Cell> free = street.cells.find(Ground::Open);
        for (const Ground ground : {Ground::Rolo, Ground::Tito, Ground::Obstacle})
            street.cells.set(random.take(free), ground);
        for (int count = width / 5; count > 0; --count)
            street.rooms.push_back(
                {random.take(free),
                 {random.pick(costumeNames.values()), random.pick(costumeNames.values())}});
        if (check(street).empty())
            return street;
    }
}

} // namespace puertas::test
