#pragma once

#include "app/window/library/shelfscreen.h"
#include "model/packs/campaign.h"

namespace puertas {

class Chooser;
class TextField;

/// The user's own levels and packs, to search, to play or to open in the editor.
class Library : public ShelfScreen {
    Q_OBJECT

public:
    /// All that it takes to come back to where the player was.
    struct Place {
        QString folder = {}; ///< Empty for the top.
        QString search = {};
        int filter = 0;
        QString currentId = {};
    };

    Library(const Place& place, const Progress& progress);

    Place place() const;

signals:
    void campaignChosen(const puertas::CampaignPtr& campaign);
    void editorChosen();
    void pasteChosen();

    void folderChosen(const puertas::Library::Place& place);

protected:
    void pick(const LevelShelf::Entry& entry) override;
    QString details() const override;

private:
    enum class Shown { All, Missions, Towers, Streets, Packs, NotWon };

    void applyFilter();
    /// The ways to fill an empty library.
    QWidget* createWelcome();
    Button* createFolderButton();

    const Progress& m_progress;
    LevelShelf& m_levels = shelf();
    QString m_folder;
    TextField* m_search;
    Chooser* m_filter;
};

} // namespace puertas
