#include "resources/language/languagemenu.h"

#include "model/files/disk.h"
#include "model/files/folders.h"
#include "resources/dialogs/filecolumns.h"
#include "resources/dialogs/notice.h"
#include "resources/dialogs/savename.h"
#include "resources/language/catalogue.h"
#include "resources/language/languages.h"
#include "resources/language/wording.h"

#include <QDesktopServices>
#include <QFileDialog>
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
    addAction(tr("Guardar la plantilla para traducir…"), this, &LanguageMenu::saveTemplate)
        ->setObjectName("template");
    addAction(tr("Abrir la carpeta de traducciones"), this,
              [] { QDesktopServices::openUrl(QUrl::fromLocalFile(createdPathOf(Folder::Translations))); });
}

void LanguageMenu::saveTemplate()
{
    QWidget* window = parentWidget()->window();
    const QString title = tr("Guardar la plantilla para traducir");
    const QString suggested = createdPathOf(Folder::Translations) + "/puertas_xx.ts";
    QFileDialog dialog(window, title, suggested, "Qt Linguist (*.ts)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    fitColumnsOf(dialog);
    const QString path = dialog.exec() == QDialog::Accepted
                             ? withSuffix(window, dialog.selectedFiles().first(), {"ts"})
                             : QString();
    if (path.isEmpty())
        return;
    if (const std::optional<Failure> failure = files::saveBytes(path, translationTemplate()))
        showNotice(window, tr("No se pudo guardar."), failure->message);
}

} // namespace puertas
