#pragma once

#include "model/snake/map.h"

#include <functional>

/// Edits of a map's props. Circuits and ducts keep their place in their lists until dropDangling(), so that
/// props can be parted and joined again with their links.
namespace puertas::editor {

using snake::Prop;
using snake::Props;

void removeProps(Props& props, const std::function<bool(Prop, Cell)>& isRemoved);
/// `where` must be a shift, a flip or a rotation. Cameras turn with it.
void carryProps(Props& props, const std::function<Cell(Cell)>& where);
/// Each circuit and duct joins the one at its own place in the list.
void joinProps(Props& props, const Props& more);
/// Moves the circuits and ducts to places that those of `others` do not have.
void setApart(Props& props, const Props& others);
/// Removes each duct with one end, and each circuit without a plate or a gate. One that already lacked either
/// `before` an edit stays while anything is left of it, for a draft's author to mend.
void dropDangling(Props& props, const Props& before = {});

/// Whether it is laid by one drag, and not painted cell by cell.
constexpr bool isDragged(Prop prop)
{
    return prop != Prop::Crate && prop != Prop::Locker && prop != Prop::Dog;
}

/// Crates, lockers or dogs, in place of whatever could not share their cells.
void paint(snake::Map& map, const std::vector<Cell>& cells, Prop prop);

/// What a drag between two cells makes of a prop that is dragged. A click is a drag that goes nowhere.
/// - A plate and a gate, which join the circuits of any that are there already.
/// - A duct.
/// - A camera that looks that way or, of one that is there, one more look. A click adds a turn off.
void lay(snake::Map& map, Prop prop, Cell from, Cell to);

/// Returns whether there was a camera with a look to spare.
bool removeLastLook(snake::Map& map, Cell camera);

} // namespace puertas::editor
