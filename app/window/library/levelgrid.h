#pragma once

#include "app/widgets/theme.h"
#include "app/window/library/shelfview.h"

#include <QListView>

namespace puertas {

/// A shelf's levels as cards: a thumbnail, a name, and the player's stars or best time.
class LevelGrid : public ShelfView<QListView> {
public:
    LevelGrid(LevelShelf& shelf, const Progress& progress, const Theme& theme, Pick pick);

protected:
    void resizeEvent(QResizeEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
};

} // namespace puertas
