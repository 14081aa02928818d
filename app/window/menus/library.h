#pragma once

#include "app/widgets/screen.h"
#include "app/window/menus/levelshelf.h"

namespace puertas {

class LevelGrid;

/// The built-in levels and the user's own, to play or to open in the editor.
class Library : public Screen {
    Q_OBJECT

public:
    /// Opens on a game's campaign, or on the user's folder.
    Library(std::optional<Game> campaign, const Progress& progress);
    ~Library() override;

    void takeFocus() override;

signals:
    void playChosen(const puertas::LevelShelf::Entry& entry);
    void editChosen(const puertas::LevelShelf::Entry& entry);

private:
    const LevelShelf::Entry* current() const;
    QString details() const;
    void keepPlaceThroughChanges();

    LevelShelf m_shelf;
    LevelGrid* m_grid;
    QString m_currentPath;
};

} // namespace puertas
