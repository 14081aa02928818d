#pragma once

#include "app/storage/progress.h"
#include "app/widgets/theme.h"
#include "app/window/library/levelshelf.h"

#include <QListView>

namespace puertas {

/// A shelf's levels as cards: a thumbnail, a name, and the player's stars or best time.
class LevelGrid : public QListView {
    Q_OBJECT

public:
    LevelGrid(LevelShelf& shelf, const Progress& progress, const Theme& theme);

signals:
    void picked(int row);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void announceCurrent();

    LevelShelf& m_shelf;
    const Progress& m_progress;
};

} // namespace puertas
