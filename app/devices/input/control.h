#pragma once

#include "app/devices/input/padbutton.h"
#include "model/core/game.h"

#include <span>

namespace puertas {

/// Something that a key or a pad button does in a game.
enum class Control {
    Pause,
    KidUp,
    KidRight,
    KidDown,
    KidLeft,
    PickRolo,
    PickTito,
    TitoVenom,
    TitoSuperheroe,
    TitoIronman,
    JuanitaSuperheroe,
    JuanitaHarleyQuinn,
    HouseDetails,
    NextHouse,
    StreetUndo,
    StreetRedo,
    StreetHint,
    StreetTip,
    StreetLook,
    StreetNearby,
    StreetMoves,
    MarioLeft,
    MarioRight,
    MarioEnter,
    MarioItem,
    MarioTrick,
    LuigiLeft,
    LuigiRight,
    LuigiEnter,
    LuigiItem,
    LuigiTrick,
    TowerTip,
    Rematch,
    SnakeUp,
    SnakeRight,
    SnakeDown,
    SnakeLeft,
    Plant,
    Wait,
    Study,
    Go,
    Undo,
    Redo,
    Hint,
    SnakeTip,
    SnakeLook,
    SnakeNearby,
    SnakeMoves,
};

/// A key and its alternative, named as on a US keyboard; see physicalkey.h.
inline constexpr auto noKey = Qt::Key(0);
using KeyPair = std::array<Qt::Key, 2>;

struct ControlInfo {
    Control control;
    std::optional<Game> game; ///< Nothing for a control of every game.
    const char* id;           ///< Its key in the settings.
    const char* sourceName;
    KeyPair defaultKeys;
    std::vector<PadButton> defaultButtons;
    std::optional<int> pad = {}; ///< Nothing if any pad will do.

    QString name() const;
    bool appliesTo(Game other) const { return game.value_or(other) == other; }
};

/// In the order of Control.
std::span<const ControlInfo> allControls();
const ControlInfo& infoOf(Control control);

/// What the system's shortcut for undoing stands for.
inline bool isUndo(Control control)
{
    return control == Control::Undo || control == Control::StreetUndo;
}

inline bool worksAtEnding(Control control)
{
    return isUndo(control) || control == Control::Rematch;
}
QString displayName(PadButton button);

} // namespace puertas
