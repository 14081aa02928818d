#include "resources/translating/languagemenu.h"

#include "model/files/folders.h"
#include "resources/dialogs/notice.h"
#include "resources/language/languages.h"
#include "resources/language/wording.h"
#include "resources/translating/templatedialog.h"
#include "resources/translating/translatormode.h"

#include <QDesktopServices>
#include <QUrl>

namespace puertas {
namespace {

/// Part by part, unless all are whole.
QString completenessOf(const QString& code)
{
    const auto inPercent = [](qsizetype share) {
        //: A percentage. %1 is its number.
        return Tr::tr("%1%").arg(share);
    };
    const Phrasebook phrasebook({code});
    QStringList parts;
    bool isWhole = true;
    for (const CataloguePart part : catalogueParts) {
        const qsizetype share =
            100 * qsizetype(phrasebook.countTranslated(part)) / std::ssize(messagesOf(part));
        parts << nameOf(part) + ' ' + inPercent(share);
        isWhole &= share == 100;
    }
    return isWhole ? inPercent(100) : parts.join(" · ");
}

} // namespace

LanguageMenu::LanguageMenu(Languages& languages, QWidget* parent) : QMenu(parent), m_languages(languages)
{
    setObjectName("languageMenu");
    //: The title of the menu for choosing the program's language.
    bindText(this, &QMenu::setTitle, [] { return tr("&Idioma"); });
    connect(this, &QMenu::aboutToShow, this, &LanguageMenu::fill);
}

void LanguageMenu::fill()
{
    clear();
    for (const QString& code : Languages::available()) {
        QAction* action = addAction(plainCaption(Languages::nativeName(code)) + '\t' + completenessOf(code),
                                    this, [this, code] { m_languages.pick(code); });
        action->setData(code);
        action->setCheckable(true);
        action->setChecked(code == m_languages.current());
    }
    const QString origin = tr("Las traducciones incluidas son de un modelo de IA");
    addAction(origin, this, [this, origin] {
        showNotice(
            parentWidget()->window(), origin,
            tr("Ninguna persona las revisó. Si ves un error, la guía y el manual cuentan cómo corregirlo."),
            QMessageBox::Information);
    });
    addSeparator();
    QAction* mode = addAction(tr("Modo de traducción"), this,
                              [this] { TranslatorMode::toggle(m_languages, *parentWidget()->window()); });
    mode->setObjectName("translatorMode");
    mode->setCheckable(true);
    mode->setChecked(TranslatorMode::isOn(m_languages));
    addAction(tr("Guardar la plantilla para traducir…"), this, [this] {
        askToSaveTemplate(*parentWidget()->window());
    })->setObjectName("template");
    addAction(tr("Abrir la carpeta de traducciones"), this,
              [] { QDesktopServices::openUrl(QUrl::fromLocalFile(createdPathOf(Folder::Translations))); });
}

} // namespace puertas
