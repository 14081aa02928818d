#pragma once

#include <QMenu>

namespace puertas {

class Languages;

/// Lists the languages that there are at the moment it opens, and switches to the one chosen.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(Languages& languages, QWidget* parent);

private:
    void fill();
    void saveTemplate();

    Languages& m_languages;
};

} // namespace puertas
