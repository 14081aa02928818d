#pragma once

#include "editor/tower/edits/dooredits.h"

#include <QMimeData>

#include <memory>

namespace puertas::editor {

/// Removes a floor, or some doors.
void removePart(Tower& tower, const Selection& part);

/// A floor or some doors, with the whole tower that they were copied from, which is what tells where
/// their links should lead when they are pasted.
struct TowerClip {
    Tower source;
    Selection part;

    static std::optional<TowerClip> from(const QMimeData& data);
    std::unique_ptr<QMimeData> toMimeData() const;

    /// A floor goes under the given one; doors go on it, the first of them on the cell.
    /// Pasting right after cutting is a move, which keeps the links that led to the part as well. Links to
    /// doors that were not copied are kept in the same tower, and dropped in any other.
    Result<Selection> pasteInto(Tower& tower, int floor, int cell) const;
};

} // namespace puertas::editor
