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
        {Pause, {}, "pause", QT_TRANSLATE_NOOP("Controls", "Pausa"), {Qt::Key_P}, {Pad::Start}},

        {KidUp, halloween, "kid-up", QT_TRANSLATE_NOOP("Controls", "Arriba"), {Qt::Key_Up}, {Pad::Up}},
        {KidRight, halloween, "kid-right", QT_TRANSLATE_NOOP("Controls", "Derecha"), {Qt::Key_Right}, {Pad::Right}},
        {KidDown, halloween, "kid-down", QT_TRANSLATE_NOOP("Controls", "Abajo"), {Qt::Key_Down}, {Pad::Down}},
        {KidLeft, halloween, "kid-left", QT_TRANSLATE_NOOP("Controls", "Izquierda"), {Qt::Key_Left}, {Pad::Left}},
        {PickRolo, halloween, "rolo", QT_TRANSLATE_NOOP("Controls", "Manejar a Rolo"), {Qt::Key_R}, {Pad::LeftShoulder}},
        {PickTito, halloween, "tito", QT_TRANSLATE_NOOP("Controls", "Manejar a Tito"), {Qt::Key_T}, {Pad::RightShoulder}},
        {TitoVenom, halloween, "tito-venom", QT_TRANSLATE_NOOP("Controls", "Tito de Venom"), {Qt::Key_1}, {Pad::X}},
        {TitoSuperheroe, halloween, "tito-superheroe", QT_TRANSLATE_NOOP("Controls", "Tito de superhéroe"), {Qt::Key_2}, {Pad::Y}},
        {TitoIronman, halloween, "tito-ironman", QT_TRANSLATE_NOOP("Controls", "Tito de Ironman"), {Qt::Key_3}, {Pad::B}},
        {JuanitaSuperheroe, halloween, "juanita-superheroe", QT_TRANSLATE_NOOP("Controls", "Juanita de superheroína"), {Qt::Key_9}, {Pad::Back}},
        {JuanitaHarleyQuinn, halloween, "juanita-harleyquinn", QT_TRANSLATE_NOOP("Controls", "Juanita de Harley Quinn"), {Qt::Key_0}, {Pad::A}},
        {HouseDetails, halloween, "house", QT_TRANSLATE_NOOP("Controls", "Mirar la casa"), {Qt::Key_C}, {Pad::Stick}},
        {NextHouse, halloween, "next-house", QT_TRANSLATE_NOOP("Controls", "Ver otra casa"), {Qt::Key_Space}, {Pad::A}},
        {StreetUndo, halloween, "street-undo", QT_TRANSLATE_NOOP("Controls", "Deshacer"), {Qt::Key_Z, Qt::Key_Backspace}, {Pad::X}},
        {StreetRedo, halloween, "street-redo", QT_TRANSLATE_NOOP("Controls", "Rehacer"), {Qt::Key_X}, {Pad::B}},
        {StreetHint, halloween, "street-hint", QT_TRANSLATE_NOOP("Controls", "Pista"), {Qt::Key_H}, {Pad::Y}},
        {StreetTip, halloween, "street-tip", QT_TRANSLATE_NOOP("Controls", "Consejo"), {Qt::Key_I}, {Pad::Back}},
        {StreetLook, halloween, "street-look", QT_TRANSLATE_NOOP("Controls", "Mirar"), {Qt::Key_L}, {Pad::RightStick}},
        {StreetNearby, halloween, "street-nearby", QT_TRANSLATE_NOOP("Controls", "Qué hay cerca"), {Qt::Key_N}, {Pad::LeftTrigger}},
        {StreetMoves, halloween, "street-moves", QT_TRANSLATE_NOOP("Controls", "Qué pasa con cada paso"), {Qt::Key_M}, {Pad::RightTrigger}},

        {MarioLeft, tower, "mario-left", QT_TRANSLATE_NOOP("Controls", "Mario: izquierda"), {Qt::Key_A}, {Pad::Left}, 0},
        {MarioRight, tower, "mario-right", QT_TRANSLATE_NOOP("Controls", "Mario: derecha"), {Qt::Key_D}, {Pad::Right}, 0},
        {MarioEnter, tower, "mario-enter", QT_TRANSLATE_NOOP("Controls", "Mario: entrar"), {Qt::Key_W}, {Pad::A, Pad::Up}, 0},
        {MarioItem, tower, "mario-item", QT_TRANSLATE_NOOP("Controls", "Mario: usar ítem"), {Qt::Key_Space, Qt::Key_V}, {Pad::B, Pad::X}, 0},
        {MarioTrick, tower, "mario-trick", QT_TRANSLATE_NOOP("Controls", "Mario: trampa"), {Qt::Key_S}, {Pad::Down, Pad::RightShoulder}, 0},
        {LuigiLeft, tower, "luigi-left", QT_TRANSLATE_NOOP("Controls", "Luigi: izquierda"), {Qt::Key_Left}, {Pad::Left}, 1},
        {LuigiRight, tower, "luigi-right", QT_TRANSLATE_NOOP("Controls", "Luigi: derecha"), {Qt::Key_Right}, {Pad::Right}, 1},
        {LuigiEnter, tower, "luigi-enter", QT_TRANSLATE_NOOP("Controls", "Luigi: entrar"), {Qt::Key_Up}, {Pad::A, Pad::Up}, 1},
        {LuigiItem, tower, "luigi-item", QT_TRANSLATE_NOOP("Controls", "Luigi: usar ítem"), {controlIsCommand ? Qt::Key_Shift : Qt::Key_Control, Qt::Key_0}, {Pad::B, Pad::X}, 1},
        {LuigiTrick, tower, "luigi-trick", QT_TRANSLATE_NOOP("Controls", "Luigi: trampa"), {Qt::Key_Down}, {Pad::Down, Pad::RightShoulder}, 1},
        {TowerTip, tower, "tower-tip", QT_TRANSLATE_NOOP("Controls", "Consejo"), {Qt::Key_I}, {Pad::Back}},
        {Rematch, tower, "rematch", QT_TRANSLATE_NOOP("Controls", "Revancha"), {Qt::Key_R}, {Pad::Y}},

        {SnakeUp, snake, "snake-up", QT_TRANSLATE_NOOP("Controls", "Arriba"), {Qt::Key_Up, Qt::Key_W}, {Pad::Up}},
        {SnakeRight, snake, "snake-right", QT_TRANSLATE_NOOP("Controls", "Derecha"), {Qt::Key_Right, Qt::Key_D}, {Pad::Right}},
        {SnakeDown, snake, "snake-down", QT_TRANSLATE_NOOP("Controls", "Abajo"), {Qt::Key_Down, Qt::Key_S}, {Pad::Down}},
        {SnakeLeft, snake, "snake-left", QT_TRANSLATE_NOOP("Controls", "Izquierda"), {Qt::Key_Left, Qt::Key_A}, {Pad::Left}},
        {Plant, snake, "plant", QT_TRANSLATE_NOOP("Controls", "Plantar C4"), {Qt::Key_Space}, {Pad::X}},
        {Wait, snake, "wait", QT_TRANSLATE_NOOP("Controls", "Esperar"), {Qt::Key_E}, {Pad::A}},
        {Study, snake, "study", QT_TRANSLATE_NOOP("Controls", "Estudiar"), {Qt::Key_Q}, {Pad::B}},
        {Go, snake, "go", QT_TRANSLATE_NOOP("Controls", "Recorrer la ruta"), {Qt::Key_G}, {Pad::Stick}},
        {Undo, snake, "undo", QT_TRANSLATE_NOOP("Controls", "Deshacer"), {Qt::Key_Z, Qt::Key_Backspace}, {Pad::LeftShoulder}},
        {Redo, snake, "redo", QT_TRANSLATE_NOOP("Controls", "Rehacer"), {Qt::Key_X}, {Pad::RightShoulder}},
        {Hint, snake, "hint", QT_TRANSLATE_NOOP("Controls", "Pista"), {Qt::Key_H}, {Pad::Y}},
        {SnakeTip, snake, "snake-tip", QT_TRANSLATE_NOOP("Controls", "Consejo"), {Qt::Key_I}, {Pad::Back}},
        {SnakeLook, snake, "snake-look", QT_TRANSLATE_NOOP("Controls", "Mirar"), {Qt::Key_L}, {Pad::RightStick}},
        {SnakeNearby, snake, "snake-nearby", QT_TRANSLATE_NOOP("Controls", "Qué hay cerca"), {Qt::Key_N}, {Pad::LeftTrigger}},
        {SnakeMoves, snake, "snake-moves", QT_TRANSLATE_NOOP("Controls", "Qué pasa con cada paso"), {Qt::Key_M}, {Pad::RightTrigger}},
    };
    // clang-format on
    return controls;
}

QString ControlInfo::name() const
{
    return QCoreApplication::translate("Controls", sourceName);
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
