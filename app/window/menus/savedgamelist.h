#pragma once

#include "app/widgets/screen.h"
#include "app/window/menus/unfinished.h"

class QVBoxLayout;

namespace puertas {

class Label;

/// The games that were left unfinished, latest first, a page at a time.
class SavedGameList : public Screen {
    Q_OBJECT

public:
    explicit SavedGameList(SavedGames& savedGames);

    void takeFocus() override;

signals:
    void continueChosen(const puertas::SavedGames::Entry& entry);

private:
    /// A page's files are read off the UI thread, and its rows come once they are.
    void showPage(int page);
    QWidget* createRow(const Unfinished& game);

    SavedGames& m_savedGames;
    int m_page = 0;
    QVBoxLayout* m_rows;
    Label* m_empty;
    Button* m_newer;
    Button* m_older;
    Button* m_back;
    BackgroundJob m_reading;
};

} // namespace puertas
