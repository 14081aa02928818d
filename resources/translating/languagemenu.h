#pragma once

#include <QMenu>

namespace puertas {

class Languages;

/// Lists the languages that there are at the moment it opens, with how complete each is, and a translator's
/// tools.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(Languages& languages, QWidget* parent);

private:
    void fill();

    Languages& m_languages;
};

} // namespace puertas
