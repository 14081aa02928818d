#include "model/snake/puzzles/recipes.h"

namespace puertas::snake {

std::vector<Recipe> recipesOf(int difficulty)
{
    using enum Fitting;
    using enum Idea;
    if (difficulty == 1)
        return {{{CrateOpensGate}, {Crate, Circuit}},
                {{GuardOpensGate}, {Patrol, Circuit, Key}},
                {{DuctShakesOffDog}, {Duct, Dog, Key}},
                {{CrateBlindsCamera}, {Crate, Camera}},
                {{LockerHidesFromGuard}, {Locker, Patrol, Key}},
                {{DogOpensGate}, {Dog, Circuit}},
                {{CrateOpensGate}, {Crate, Circuit, Duct}},
                {{GuardBlindsCamera}, {Patrol, Camera, Key}},
                {{CrateStopsDog}, {Crate, Dog}},
                {{LockerHidesFromCamera}, {Locker, BlinkingCamera, Key}},
                {{CrateStopsGuard}, {Crate, Patrol, Key}}};
    if (difficulty == 2)
        return {{{DogOpensGate}, {Dog, Circuit}},
                {{CrateStopsGuard}, {Crate, Patrol, Key}},
                {{CrateOpensGate}, {Crate, Circuit, Duct}},
                {{DogBlindsCamera}, {Dog, Camera}},
                {{GuardOpensGate, CrateStopsGuard}, {Crate, Circuit, Patrol}},
                {{CrateBlindsCamera}, {Crate, Camera, Key}},
                {{CrateStopsDog}, {Crate, Dog}},
                {{CrateOpensGate, CrateBlindsCamera}, {Crate, Crate, Circuit, Camera}}};
    return {{{DogOpensGate}, {Dog, Circuit, Key}},
            {{CrateStopsGuard}, {Crate, Patrol, Key}},
            {{CrateOpensGate}, {Crate, Crate, Circuit}},
            {{DogOpensGate, DuctShakesOffDog}, {Dog, Circuit, Duct}},
            {{CrateOpensGate, CrateBlindsCamera}, {Crate, Crate, Circuit, Camera}},
            {{CrateStopsDog}, {Crate, Dog, Key}},
            {{CrateBlindsCamera}, {Crate, Camera, Key}}};
}

std::vector<Recipe> readiestRecipes()
{
    using enum Fitting;
    using enum Idea;
    return {{{CrateBlindsCamera}, {Crate, Camera}},
            {{CrateOpensGate}, {Crate, Crate, Circuit}},
            {{CrateStopsDog}, {Crate, Dog, Key}},
            {{DuctShakesOffDog}, {Duct, Dog, Key}}};
}

} // namespace puertas::snake
