#include "model/halloween/streetgenerator.h"

#include "model/halloween/street.h"
#include "model/halloween/streetreview.h"
#include "model/rules/halloween/ways.h"

namespace puertas::halloween {

namespace {

struct StreetRecipe {
    int houses;
    int rows;
    int rooms;
    int obstacles;
    int fewestSteps;
    int mostGreedyPercent;
    bool needsRolo;
};

constexpr std::array<StreetRecipe, hardestStreet> streetRecipes{{
    {3, 2, 0, 2, 9, 89, false},
    {3, 3, 1, 3, 14, 84, false},
    {4, 3, 1, 3, 16, 79, true},
}};

HouseSpec draftHouse(int x, Random& random)
{
    HouseSpec house{x, {}};
    for (int count = random.between(1, 3); count > 0; --count)
        house.rota.push_back(random.pick(residentNames.values()));
    house.start = {random.pick(std::array{20, 40, 55, 60, 100, 100}),
                   random.pick(std::array{0, 0, 0, 2, 2, 4})};
    return house;
}

ChangingRoom draftRoom(Cell at, Random& random)
{
    ChangingRoom room{at};
    room.costumes.tito =
        random.pick(std::array{CostumeId::Venom, CostumeId::Ironman, CostumeId::HarleyQuinn});
    room.costumes.juanita = random.chance(50) ? *room.costumes.tito : CostumeId::HarleyQuinn;
    if (random.chance(40))
        room.costumes[random.pick(siblings)].reset();
    return room;
}

/// By chance alone he is seldom of use, so one house gets a stingy first host. Takes a free cell near it.
Cell setUpJobForRolo(Street& street, std::vector<Cell>& free, Random& random)
{
    HouseSpec& house = street.houses[random.below(std::ssize(street.houses))];
    house.rota = {ResidentId::Sandra, ResidentId::Jorge,
                  random.chance(60) ? ResidentId::Jorge : ResidentId::Azucena};
    house.start = {Household::startingCandy, random.between(3, 9)};

    std::ranges::stable_sort(free, {},
                             [&](Cell cell) { return stepsBetween(cell, street.doorstepOf(house)); });
    const Cell near = free[random.below(4)];
    std::erase(free, near);
    return near;
}

Street draftStreet(const StreetRecipe& recipe, Random& random)
{
    Street street;
    int x = 1;
    for (int count = 0; count < recipe.houses; ++count) {
        street.houses.push_back(draftHouse(x, random));
        x += HouseSpec::frontage + random.chance(40);
    }
    street.cells = {x - 1, recipe.rows, Ground::Open};
    street.steps = recipe.fewestSteps + random.below(5);

    std::vector<Cell> free = street.cells.find(Ground::Open);
    std::erase_if(free, [&](Cell cell) { return callOnArrival(street, KidId::Tito, cell).has_value(); });
    const Cell tito = random.take(free);
    street.cells.set(tito, Ground::Tito);
    std::erase(free, street.leftOf(tito));
    street.cells.set(recipe.needsRolo ? setUpJobForRolo(street, free, random) : random.take(free),
                     Ground::Rolo);
    for (int count = 0; count < recipe.rooms; ++count)
        street.rooms.push_back(draftRoom(random.take(free), random));
    for (int count = 0; count < recipe.obstacles; ++count)
        street.cells.set(random.take(free), Ground::Obstacle);
    return street;
}

bool isWorthPlaying(const Street& street, const StreetRecipe& recipe)
{
    const Ways ways(street, KidId::Tito, StreetState(street).tito);
    if (std::ranges::any_of(
            street.houses, [&](const HouseSpec& house) { return ways.to(street.doorstepOf(house)).empty(); }))
        return false;

    StreetReview review(street);
    const StreetReview::Findings& found = review.findings();
    while (review.stepsLeft() > 0) {
        review.step(neverCancelled);
        if (found.greedyPercent() > recipe.mostGreedyPercent || !found.idleRooms.empty() ||
            (recipe.needsRolo && found.needsRolo() == false))
            return false;
    }
    return found.best->candy > 0;
}

} // namespace

std::optional<Street> generateStreet(int difficulty, Seed seed, const IsCancelled& isCancelled)
{
    const StreetRecipe& recipe = streetRecipes[difficulty - 1];
    Random random(mix(seed) + difficulty);
    while (!isCancelled())
        if (const Street draft = draftStreet(recipe, random); isWorthPlaying(draft, recipe))
            return draft;
    return std::nullopt;
}

} // namespace puertas::halloween
