#pragma once

#include "editor/pack/languages/languagespage.h"
#include "editor/pack/players/playerspage.h"

class QStackedWidget;
class QTabBar;

namespace puertas::editor {

/// A pack's levels, its look, its story, its languages, its players and its chart, one at a time.
class PackPages : public QWidget {
    Q_OBJECT

public:
    PackPages(Document& document, PlayersPage* players);

    /// To be called once. It must be destroyed before the pages are.
    void fill(QWidget& levels);
    void showLevels();
    PlayersPage& players() const { return *m_players; }
    LanguagesPage& languages() const { return *m_languages; }

private:
    void addPage(QWidget* page, const QString& sprite, const Text& title);

    Document& m_document;
    QTabBar* m_titles;
    QStackedWidget* m_pages;
    LanguagesPage* m_languages;
    PlayersPage* m_players;
};

} // namespace puertas::editor
