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
            {Control::PickRolo, KidId::Rolo},
            {Control::PickTito, KidId::Tito},
            {Control::TitoVenom, Dress{KidId::Tito, CostumeId::Venom}},
            {Control::TitoSuperheroe, Dress{KidId::Tito, CostumeId::Superheroe}},
            {Control::TitoIronman, Dress{KidId::Tito, CostumeId::Ironman}},
            {Control::JuanitaSuperheroe, Dress{KidId::Juanita, CostumeId::Superheroe}},
            {Control::JuanitaHarleyQuinn, Dress{KidId::Juanita, CostumeId::HarleyQuinn}}};
}

} // namespace puertas::halloween
