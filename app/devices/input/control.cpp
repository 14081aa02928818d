#include "app/devices/input/control.h"

#include "model/core/tr.h"
#include "resources/keyboard/physicalkey.h"

namespace puertas {

std::span<const ControlInfo> allControls()
{
    using enum Control;
    using Pad = PadButton;
    constexpr Game halloween = Game::Halloween;
    constexpr Game tower = Game::Tower;
    constexpr Game snake = Game::Snake;
    // clang-format off
    static const std::vector<ControlInfo> controls{
        {Pause, {}, "pause", QT_TRANSLATE_NOOP("Puertas", "Pausa"), {Qt::Key_P}, {Pad::Start}},

        //: The action of moving up, and that direction on a gamepad's cross.
        {KidUp, halloween, "kid-up", QT_TRANSLATE_NOOP("Puertas", "Arriba"), {Qt::Key_Up}, {Pad::Up}},
        //: The action of moving right, and that direction on a gamepad's cross.
        {KidRight, halloween, "kid-right", QT_TRANSLATE_NOOP("Puertas", "Derecha"), {Qt::Key_Right}, {Pad::Right}},
        //: The action of moving down, and that direction on a gamepad's cross.
        {KidDown, halloween, "kid-down", QT_TRANSLATE_NOOP("Puertas", "Abajo"), {Qt::Key_Down}, {Pad::Down}},
        //: The action of moving left, and that direction on a gamepad's cross.
        {KidLeft, halloween, "kid-left", QT_TRANSLATE_NOOP("Puertas", "Izquierda"), {Qt::Key_Left}, {Pad::Left}},
        //: A key's action: switch to moving the boy Rolo. A verb.
        {PickRolo, halloween, "rolo", QT_TRANSLATE_NOOP("Puertas", "Manejar a Rolo"), {Qt::Key_R}, {Pad::LeftShoulder}},
        //: A key's action: switch to moving the boy Tito. A verb.
        {PickTito, halloween, "tito", QT_TRANSLATE_NOOP("Puertas", "Manejar a Tito"), {Qt::Key_T}, {Pad::RightShoulder}},
        //: A key's action: dress Tito in that costume.
        {TitoVenom, halloween, "tito-venom", QT_TRANSLATE_NOOP("Puertas", "Tito de Venom"), {Qt::Key_1}, {Pad::X}},
        //: A key's action: dress Tito in that costume.
        {TitoSuperheroe, halloween, "tito-superheroe", QT_TRANSLATE_NOOP("Puertas", "Tito de superhéroe"), {Qt::Key_2}, {Pad::Y}},
        //: A key's action: dress Tito in that costume.
        {TitoIronman, halloween, "tito-ironman", QT_TRANSLATE_NOOP("Puertas", "Tito de Ironman"), {Qt::Key_3}, {Pad::B}},
        //: A key's action: dress Juanita, a girl, in that costume.
        {JuanitaSuperheroe, halloween, "juanita-superheroe", QT_TRANSLATE_NOOP("Puertas", "Juanita de superheroína"), {Qt::Key_9}, {Pad::Back}},
        {JuanitaHarleyQuinn, halloween, "juanita-harleyquinn", QT_TRANSLATE_NOOP("Puertas", "Juanita de Harley Quinn"), {Qt::Key_0}, {Pad::A}},
        {HouseDetails, halloween, "house", QT_TRANSLATE_NOOP("Puertas", "Mirar la casa"), {Qt::Key_C}, {Pad::Stick}},
        {NextHouse, halloween, "next-house", QT_TRANSLATE_NOOP("Puertas", "Ver otra casa"), {Qt::Key_Space}, {Pad::A}},
        //: A button, and its key's action: take back the last move.
        {StreetUndo, halloween, "street-undo", QT_TRANSLATE_NOOP("Puertas", "Deshacer"), {Qt::Key_Z, Qt::Key_Backspace}, {Pad::X}},
        //: A button, and its key's action: make again a move that was undone.
        {StreetRedo, halloween, "street-redo", QT_TRANSLATE_NOOP("Puertas", "Rehacer"), {Qt::Key_X}, {Pad::B}},
        //: A button, and its key's action: ask for the next move. Keep it distinct from "Tip".
        {StreetHint, halloween, "street-hint", QT_TRANSLATE_NOOP("Puertas", "Pista"), {Qt::Key_H}, {Pad::Y}},
        //: The advice that a level's author wrote for it. Keep it distinct from "Hint".
        {StreetTip, halloween, "street-tip", QT_TRANSLATE_NOOP("Puertas", "Consejo"), {Qt::Key_I}, {Pad::Back}},
        //: A button, and its key's action: inspect the board cell by cell, without moving.
        {StreetLook, halloween, "street-look", QT_TRANSLATE_NOOP("Puertas", "Mirar"), {Qt::Key_L}, {Pad::RightStick}},
        {StreetNearby, halloween, "street-nearby", QT_TRANSLATE_NOOP("Puertas", "Qué hay cerca"), {Qt::Key_N}, {Pad::LeftTrigger}},
        {StreetMoves, halloween, "street-moves", QT_TRANSLATE_NOOP("Puertas", "Qué pasa con cada paso"), {Qt::Key_M}, {Pad::RightTrigger}},

        {MarioLeft, tower, "mario-left", QT_TRANSLATE_NOOP("Puertas", "Mario: izquierda"), {Qt::Key_A}, {Pad::Left}, 0},
        {MarioRight, tower, "mario-right", QT_TRANSLATE_NOOP("Puertas", "Mario: derecha"), {Qt::Key_D}, {Pad::Right}, 0},
        //: A key's action: Mario goes through a door.
        {MarioEnter, tower, "mario-enter", QT_TRANSLATE_NOOP("Puertas", "Mario: entrar"), {Qt::Key_W}, {Pad::A, Pad::Up}, 0},
        {MarioItem, tower, "mario-item", QT_TRANSLATE_NOOP("Puertas", "Mario: usar ítem"), {Qt::Key_Space, Qt::Key_V}, {Pad::B, Pad::X}, 0},
        //: A key's action: Mario slams a door, pulls a lever or shoves. A noun.
        {MarioTrick, tower, "mario-trick", QT_TRANSLATE_NOOP("Puertas", "Mario: trampa"), {Qt::Key_S}, {Pad::Down, Pad::RightShoulder}, 0},
        {LuigiLeft, tower, "luigi-left", QT_TRANSLATE_NOOP("Puertas", "Luigi: izquierda"), {Qt::Key_Left}, {Pad::Left}, 1},
        {LuigiRight, tower, "luigi-right", QT_TRANSLATE_NOOP("Puertas", "Luigi: derecha"), {Qt::Key_Right}, {Pad::Right}, 1},
        //: A key's action: Luigi goes through a door.
        {LuigiEnter, tower, "luigi-enter", QT_TRANSLATE_NOOP("Puertas", "Luigi: entrar"), {Qt::Key_Up}, {Pad::A, Pad::Up}, 1},
        {LuigiItem, tower, "luigi-item", QT_TRANSLATE_NOOP("Puertas", "Luigi: usar ítem"), {controlIsCommand ? Qt::Key_Shift : Qt::Key_Control, Qt::Key_0}, {Pad::B, Pad::X}, 1},
        //: A key's action: Luigi slams a door, pulls a lever or shoves. A noun.
        {LuigiTrick, tower, "luigi-trick", QT_TRANSLATE_NOOP("Puertas", "Luigi: trampa"), {Qt::Key_Down}, {Pad::Down, Pad::RightShoulder}, 1},
        {TowerTip, tower, "tower-tip", QT_TRANSLATE_NOOP("Puertas", "Consejo"), {Qt::Key_I}, {Pad::Back}},
        //: A button, and its key's action: race the same rival again. A noun.
        {Rematch, tower, "rematch", QT_TRANSLATE_NOOP("Puertas", "Revancha"), {Qt::Key_R}, {Pad::Y}},

        {SnakeUp, snake, "snake-up", QT_TRANSLATE_NOOP("Puertas", "Arriba"), {Qt::Key_Up, Qt::Key_W}, {Pad::Up}},
        {SnakeRight, snake, "snake-right", QT_TRANSLATE_NOOP("Puertas", "Derecha"), {Qt::Key_Right, Qt::Key_D}, {Pad::Right}},
        {SnakeDown, snake, "snake-down", QT_TRANSLATE_NOOP("Puertas", "Abajo"), {Qt::Key_Down, Qt::Key_S}, {Pad::Down}},
        {SnakeLeft, snake, "snake-left", QT_TRANSLATE_NOOP("Puertas", "Izquierda"), {Qt::Key_Left, Qt::Key_A}, {Pad::Left}},
        //: A button, and its key's action: lay an explosive charge.
        {Plant, snake, "plant", QT_TRANSLATE_NOOP("Puertas", "Plantar C4"), {Qt::Key_Space}, {Pad::X}},
        //: A button, and its key's action: let a turn pass while Snake hides in a locker.
        {Wait, snake, "wait", QT_TRANSLATE_NOOP("Puertas", "Esperar"), {Qt::Key_E}, {Pad::A}},
        //: A button, and its key's action: plan a route and see what enemies would do. A verb.
        {Study, snake, "study", QT_TRANSLATE_NOOP("Puertas", "Estudiar"), {Qt::Key_Q}, {Pad::B}},
        {Go, snake, "go", QT_TRANSLATE_NOOP("Puertas", "Recorrer la ruta"), {Qt::Key_G}, {Pad::Stick}},
        {Undo, snake, "undo", QT_TRANSLATE_NOOP("Puertas", "Deshacer"), {Qt::Key_Z, Qt::Key_Backspace}, {Pad::LeftShoulder}},
        {Redo, snake, "redo", QT_TRANSLATE_NOOP("Puertas", "Rehacer"), {Qt::Key_X}, {Pad::RightShoulder}},
        {Hint, snake, "hint", QT_TRANSLATE_NOOP("Puertas", "Pista"), {Qt::Key_H}, {Pad::Y}},
        {SnakeTip, snake, "snake-tip", QT_TRANSLATE_NOOP("Puertas", "Consejo"), {Qt::Key_I}, {Pad::Back}},
        {SnakeLook, snake, "snake-look", QT_TRANSLATE_NOOP("Puertas", "Mirar"), {Qt::Key_L}, {Pad::RightStick}},
        {SnakeNearby, snake, "snake-nearby", QT_TRANSLATE_NOOP("Puertas", "Qué hay cerca"), {Qt::Key_N}, {Pad::LeftTrigger}},
        {SnakeMoves, snake, "snake-moves", QT_TRANSLATE_NOOP("Puertas", "Qué pasa con cada paso"), {Qt::Key_M}, {Pad::RightTrigger}},
    };
    // clang-format on
    return controls;
}

QString ControlInfo::name() const
{
    return Tr::tr(sourceName);
}

const ControlInfo& infoOf(Control control)
{
    return allControls()[std::size_t(control)];
}

QString displayName(PadButton button)
{
    switch (button) {
    case PadButton::Up: return Tr::tr("Arriba");
    case PadButton::Down: return Tr::tr("Abajo");
    case PadButton::Left: return Tr::tr("Izquierda");
    case PadButton::Right: return Tr::tr("Derecha");
    case PadButton::A: return Tr::tr("A", "gamepad button");
    case PadButton::B: return Tr::tr("B", "gamepad button");
    case PadButton::X: return Tr::tr("X", "gamepad button");
    case PadButton::Y: return Tr::tr("Y", "gamepad button");
    case PadButton::LeftShoulder: return Tr::tr("LB", "gamepad button");
    case PadButton::RightShoulder: return Tr::tr("RB", "gamepad button");
    case PadButton::Back: return Tr::tr("Select", "gamepad button");
    case PadButton::Start: return Tr::tr("Start", "gamepad button");
    case PadButton::Stick: return Tr::tr("L3", "gamepad button");
    case PadButton::RightStick: return Tr::tr("R3", "gamepad button");
    case PadButton::LeftTrigger: return Tr::tr("LT", "gamepad button");
    case PadButton::RightTrigger: return Tr::tr("RT", "gamepad button");
    }
    return {};
}

} // namespace puertas
