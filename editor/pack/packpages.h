#pragma once

#include "editor/pack/languages/languagespage.h"

class QStackedWidget;
class QTabBar;

namespace puertas::editor {

/// A pack's levels, its look, its story and its languages, one at a time.
class PackPages : public QWidget {
    Q_OBJECT

public:
    explicit PackPages(Document& document);

    /// To be called once. It must be destroyed before the pages are.
    void fill(QWidget& levels);
    void showLevels();
    LanguagesPage& languages() const { return *m_languages; }

private:
    void addPage(QWidget* page, const QString& sprite, const Text& title);

    Document& m_document;
    QTabBar* m_titles;
    QStackedWidget* m_pages;
    LanguagesPage* m_languages;
};

} // namespace puertas::editor
