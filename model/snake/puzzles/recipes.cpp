#include "model/snake/puzzles/recipes.h"

namespace puertas::snake {

std::vector<Recipe> recipesOf(int difficulty)
{
    using enum Fitting;
    using enum Idea;
    if (difficulty == 1)
        return {{{CrateOpensGate}, {Crate, Circuit}},
                {{CrateOpensGate}, {Crate, Circuit, Duct}},
                {{GuardOpensGate}, {Patrol, Circuit, Key}},
                {{DogOpensGate}, {Dog, Circuit}},
                {{CrateBlindsCamera}, {Crate, Camera}},
                {{GuardBlindsCamera}, {Patrol, Camera, Key}},
                {{CrateStopsGuard}, {Crate, Patrol, Key}},
                {{CrateStopsDog}, {Crate, Dog}},
                {{LockerHidesFromGuard}, {Locker, Patrol, Key}},
                {{LockerHidesFromCamera}, {Locker, BlinkingCamera, Key}},
                {{DuctShakesOffDog}, {Duct, Dog, Key}}};
    if (difficulty == 2)
        return {{{CrateOpensGate}, {Crate, Circuit, Patrol}},
                {{CrateOpensGate}, {Crate, Circuit, Duct}},
                {{DogOpensGate}, {Dog, Circuit}},
                {{DogOpensGate, DuctShakesOffDog}, {Dog, Circuit, Duct}},
                {{CrateBlindsCamera}, {Crate, Camera, Key}},
                {{DogBlindsCamera}, {Dog, Camera}},
                {{CrateStopsGuard}, {Crate, Patrol, Key}},
                {{GuardOpensGate, CrateStopsGuard}, {Crate, Circuit, Patrol}},
                {{CrateOpensGate, CrateBlindsCamera}, {Crate, Crate, Circuit, Camera}},
                {{LockerHidesFromGuard}, {Locker, Patrol, Key}},
                {{DuctShakesOffDog}, {Duct, Dog, Key}}};
    return {{{CrateOpensGate}, {Crate, Circuit, Patrol}},
            {{CrateOpensGate}, {Crate, Crate, Circuit}},
            {{CrateOpensGate, CrateBlindsCamera}, {Crate, Crate, Circuit, Camera}},
            {{CrateOpensGate, CrateStopsDog}, {Crate, Circuit, Dog}},
            {{GuardOpensGate, CrateStopsGuard}, {Crate, Circuit, Patrol}},
            {{DogOpensGate}, {Dog, Circuit, Key}},
            {{DogOpensGate, DuctShakesOffDog}, {Dog, Circuit, Duct}},
            {{CrateBlindsCamera}, {Crate, Camera, Camera, Key}},
            {{CrateStopsGuard}, {Crate, Patrol, Key}},
            {{CrateStopsDog}, {Crate, Dog, Key}}};
}

std::vector<Recipe> readiestRecipes()
{
    using enum Fitting;
    using enum Idea;
    return {{{CrateBlindsCamera}, {Crate, Camera}},
            {{CrateStopsDog}, {Crate, Dog, Key}},
            {{DuctShakesOffDog}, {Duct, Dog, Key}}};
}

} // namespace puertas::snake
