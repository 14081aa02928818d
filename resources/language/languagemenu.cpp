#include "resources/language/languagemenu.h"

#include "model/files/folders.h"
#include "resources/dialogs/filecolumns.h"
#include "resources/dialogs/notice.h"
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
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // What is there is carried over.
    fitColumnsOf(dialog);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString name = dialog.selectedFiles().constFirst();
    const Result<CarriedOver> carried =
        saveTranslationTemplate(name.endsWith(".ts", Qt::CaseInsensitive) ? name : name + ".ts");
    if (!carried)
        return showNotice(window, tr("No se pudo guardar."), carried.failure().message);
    if (carried->matched + carried->vanished > 0)
        showNotice(
            window, tr("Tu traducción pasó a la plantilla nueva."),
            tr("Mensajes traducidos: %1\nPor traducir: %2\nTraducciones que ya no se usan, guardadas como obsoletas: %3")
                .arg(carried->matched)
                .arg(carried->missing)
                .arg(carried->vanished),
            QMessageBox::Information);
}

} // namespace puertas
