#include "editor/pack/languages/languagechoice.h"

#include "resources/language/languages.h"
#include "resources/language/wording.h"

#include <QInputDialog>

namespace puertas::editor {

LanguageChoice::LanguageChoice(const Document& document, QWidget* parent)
    : QMenu(parent), m_document(document)
{
    connect(this, &QMenu::aboutToShow, this, [this] {
        clear();
        for (const QString& code : lacking(Languages::available()))
            addAction(plainCaption(Languages::nativeName(code)), this, [this, code] { emit chosen(code); });
        //: Ends a menu of languages, and opens a longer list. It agrees with "language".
        addAction(tr("Otro…"), this, &LanguageChoice::askForAnother);
    });
}

QStringList LanguageChoice::lacking(QStringList codes) const
{
    const Pack& pack = m_document.as<Pack>();
    codes.removeIf([&](const QString& code) {
        return code == packs::sourceLanguageOf(pack) || pack.translations.contains(code);
    });
    return codes;
}

void LanguageChoice::askForAnother()
{
    QStringList codes;
    for (const QLocale& locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyCountry))
        if (locale.language() != QLocale::C && !locale.nativeLanguageName().isEmpty())
            codes << QLocale::languageToCode(locale.language());
    QMap<QString, QString> byName;
    for (const QString& code : lacking(codes))
        byName[QString("%1 (%2)").arg(Languages::nativeName(code), code)] = code;

    QInputDialog dialog(parentWidget());
    dialog.setWindowTitle(tr("Otro idioma"));
    //: The name of a list for choosing a language.
    dialog.setLabelText(tr("Idioma"));
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(byName.keys());
    if (dialog.exec() == QDialog::Accepted)
        emit chosen(byName[dialog.textValue()]);
}

} // namespace puertas::editor
