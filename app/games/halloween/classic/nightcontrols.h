#pragma once

#include "app/devices/input/control.h"
#include "model/halloween/night.h"

namespace puertas::halloween {

struct ControlInput {
    Control control;
    Input input;
};

/// The input that each control stands for.
inline std::vector<ControlInput> controlInputs()
{
    return {{Control::KidUp, Direction::Up},
            {Control::KidRight, Direction::Right},
            {Control::KidDown, Direction::Down},
            {Control::KidLeft, Direction::Left},
            {Control::PickRolo, Pick::Rolo},
            {Control::PickTito, Pick::Tito},
            {Control::TitoVenom, Dress{Sibling::Tito, venom}},
            {Control::TitoSuperheroe, Dress{Sibling::Tito, superheroe}},
            {Control::TitoIronman, Dress{Sibling::Tito, ironman}},
            {Control::JuanitaSuperheroe, Dress{Sibling::Juanita, superheroe}},
            {Control::JuanitaHarleyQuinn, Dress{Sibling::Juanita, harleyQuinn}}};
}

} // namespace puertas::halloween
