#pragma once

#include "app/session/services.h"
#include "app/widgets/screen.h"

namespace puertas {

class MainMenu : public Screen {
    Q_OBJECT

public:
    /// The focus starts on a game's card, or on the offer to continue it.
    MainMenu(Services& services, std::optional<Game> focused);

    void takeFocus() override { m_first->setFocus(); }

signals:
    void gameChosen(puertas::Game game);
    void continueChosen(const puertas::SavedGames::Entry& entry);
    void dailyChosen(const puertas::Challenge& challenge);
    void packChosen(const puertas::CampaignPtr& campaign);
    void pasteChosen();
    void savedGamesChosen();
    void libraryChosen();
    void hatsChosen();
    void editorChosen();
    void settingsChosen();
    void quitChosen();

private:
    QLayout* createGames(Services& services, std::optional<Game> focused);
    QWidget* createShelf(const Progress& progress);
    QLayout* createOthers(bool hasSavedGames);

    QWidget* m_first = nullptr;
};

} // namespace puertas
