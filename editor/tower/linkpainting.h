#pragma once

#include "editor/tower/edits/loosedoors.h"

#include <QPainter>

/// What the game keeps hidden: where doors lead, and what is in them.
namespace puertas::editor {

/// Ways down are thick and bright, and links along a floor are faint: those to the right arch upward, and
/// those to the left downward. If there are doors in `focus`, their links come forward and the rest fade.
void paintLinks(QPainter& painter, const Tower& tower, const Doors& focus, const QRectF& exposed);

/// Each door's item, and if there is room, its number and destination.
void paintDoorNotes(QPainter& painter, const Tower& tower, const QRectF& exposed);

} // namespace puertas::editor
