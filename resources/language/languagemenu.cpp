#include "resources/language/languagemenu.h"

#include "model/files/folders.h"
#include "resources/language/languages.h"
#include "resources/language/wording.h"

#include <QDesktopServices>
#include <QUrl>

namespace puertas {

LanguageMenu::LanguageMenu(Languages& languages, QWidget* parent) : QMenu(parent), m_languages(languages)
{
    setObjectName("languageMenu");
    bindText(this, &QMenu::setTitle, [] { return tr("&Idioma"); });
    connect(this, &QMenu::aboutToShow, this, &LanguageMenu::fill);
}

void LanguageMenu::fill()
{
    clear();
    for (const QString& code : Languages::available()) {
        QAction* action = addAction(plainCaption(Languages::nativeName(code)), this,
                                    [this, code] { m_languages.pick(code); });
        action->setData(code);
        action->setCheckable(true);
        action->setChecked(code == m_languages.current());
    }
    addSeparator();
    addAction(tr("Abrir la carpeta de traducciones"), this,
              [] { QDesktopServices::openUrl(QUrl::fromLocalFile(createdPathOf(Folder::Translations))); });
}

} // namespace puertas
