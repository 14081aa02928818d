#pragma once

#include "app/widgets/screen.h"
#include "model/core/game.h"

namespace puertas {

class Progress;
class SavedGames;

class MainMenu : public Screen {
    Q_OBJECT

public:
    /// The focus starts on a game's card, or on the offer to continue it.
    MainMenu(const SavedGames& saved, const Progress& progress, std::optional<Game> focused);

    void takeFocus() override { m_first->setFocus(); }

signals:
    void gameChosen(puertas::Game game);
    void continueChosen(puertas::Game game);
    void savedGamesChosen();
    void libraryChosen();
    void editorChosen();
    void settingsChosen();
    void quitChosen();

private:
    QWidget* m_first = nullptr;
};

} // namespace puertas
