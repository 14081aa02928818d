#pragma once

#include "editor/tower/edits/loosedoors.h"

#include <QPainter>

/// What the game keeps hidden: where doors lead, and what is in them.
namespace puertas::editor {

/// Paints each door's item, number and link. Ways down are thick and bright; links along a floor are thin,
/// and arch upward to the right and downward to the left. The links of the door in `focus` come forward.
/// The smaller the doors are on screen, or the more of them there are in `view`, the less
/// is painted of the rest.
void paintWiring(QPainter& painter, const Tower& tower, std::optional<DoorRef> focus, const QRectF& view);

} // namespace puertas::editor
