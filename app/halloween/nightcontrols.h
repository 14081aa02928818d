#pragma once

#include "app/input/control.h"
#include "model/halloween/nightinput.h"

namespace puertas::halloween {

struct ControlInput {
    puertas::Control control;
    Input input;
};

/// The input that each control stands for.
inline std::vector<ControlInput> controlInputs()
{
    using Key = puertas::Control;
    return {{Key::KidUp, Direction::Up},
            {Key::KidRight, Direction::Right},
            {Key::KidDown, Direction::Down},
            {Key::KidLeft, Direction::Left},
            {Key::PickRolo, Control::Rolo},
            {Key::PickTito, Control::Tito},
            {Key::TitoVenom, Dress{Sibling::Tito, venom}},
            {Key::TitoSuperheroe, Dress{Sibling::Tito, superheroe}},
            {Key::TitoIronman, Dress{Sibling::Tito, ironman}},
            {Key::JuanitaSuperheroe, Dress{Sibling::Juanita, superheroe}},
            {Key::JuanitaHarleyQuinn, Dress{Sibling::Juanita, harleyQuinn}}};
}

} // namespace puertas::halloween
