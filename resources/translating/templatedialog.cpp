#include "resources/translating/templatedialog.h"

#include "model/core/tr.h"
#include "model/files/folders.h"
#include "resources/dialogs/filecolumns.h"
#include "resources/dialogs/notice.h"
#include "resources/language/messages.h"
#include "resources/translating/template.h"

#include <QFileDialog>

namespace puertas {
namespace {

/// For the translator to replace.
const QString someCode = "xx";

QString describeSaved(const QString& path, const CarriedOver& carried)
{
    const QFileInfo file(path);
    QStringList lines{QDir::toNativeSeparators(file.absolutePath()), QString()};
    for (const CataloguePart part : catalogueParts)
        //: %1 is a file's name, %2 the part of the program that it translates, and %n its messages.
        lines << Tr::tr("%1: %2, %n mensaje(s)", nullptr, int(messagesOf(part).size()))
                     .arg(QFileInfo(pathOfPart(part, path)).fileName(), nameOf(part));
    lines << QString();
    if (carried.matched + carried.vanished == 0)
        lines << Tr::tr("Abrilos con Qt Linguist. Empezá por el primero, que es lo que ven los jugadores.");
    else
        //: %1, %2 and %3 are counts of messages, after an earlier translation was carried over.
        lines
            << Tr::tr(
                   "Mensajes traducidos: %1\nPor traducir: %2\nTraducciones que ya no se usan, guardadas como obsoletas: %3")
                   .arg(carried.matched)
                   .arg(carried.missing)
                   .arg(carried.vanished);
    if (!isNamedAsCatalogue(path) || languageOfCatalogue(path) == someCode)
        lines
            << QString()
            << Tr::tr(
                   "Con ese nombre Puertas no los va a encontrar. Guardala otra vez con el código de tu idioma, como en puertas_it.ts.");
    else if (file.dir() != QDir(pathOf(Folder::Translations)))
        //: %1 is a folder's path. Linguist makes the .qm files.
        lines << QString()
              << Tr::tr("Para verlos en Puertas, poné los .qm en %1")
                     .arg(QDir::toNativeSeparators(pathOf(Folder::Translations)));
    return lines.join('\n');
}

} // namespace

void askToSaveTemplate(QWidget& window)
{
    const QString suggested =
        createdPathOf(Folder::Translations) + '/' + catalogueName(CataloguePart::Game, someCode) + ".ts";
    QFileDialog dialog(&window, Tr::tr("Guardar la plantilla para traducir"), suggested,
                       "Qt Linguist (*.ts)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // What is there is carried over.
    fitColumnsOf(dialog);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString name = dialog.selectedFiles().constFirst();
    const QString path = name.endsWith(".ts", Qt::CaseInsensitive) ? name : name + ".ts";
    if (const Result<CarriedOver> carried = saveTranslationTemplate(path))
        showNotice(&window, Tr::tr("La plantilla quedó en esta carpeta:"), describeSaved(path, *carried),
                   QMessageBox::Information);
    else
        showNotice(&window, Tr::tr("No se pudo guardar."), carried.failure().message);
}

} // namespace puertas
