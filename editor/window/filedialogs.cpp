#include "editor/window/filedialogs.h"

#include "editor/window/documentkind.h"
#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/folders.h"
#include "model/packs/collection.h"
#include "resources/dialogs/savename.h"
#include "resources/drawing/clip.h"
#include "resources/drawing/levelexport.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace puertas::editor {
namespace {

/// Whoever types one of these wants that format, and is told that it cannot be had.
const QStringList unwritableSuffixes{"jpg", "jpeg", "svg", "pdf", "csv"};

struct FileType {
    QString description;
    QString suffix;
};

QString folderFor(const QString& currentPath)
{
    return currentPath.isEmpty() ? createdPathOf(Folder::Levels) : QFileInfo(currentPath).path();
}

QString stemFor(const Work& work, const QString& currentPath)
{
    return currentPath.isEmpty() ? packs::stemFor(infoOfWork(work).name)
                                 : QFileInfo(currentPath).completeBaseName();
}

QString askWhereToWrite(QWidget* parent, const QString& title, const Work& work, const QString& currentPath,
                        const std::vector<FileType>& types, const QStringList& otherSuffixes)
{
    QStringList filters;
    for (const FileType& type : types)
        filters << QString("%1 (*.%2)").arg(type.description, type.suffix);
    QFileDialog dialog(parent, title, folderFor(currentPath));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().suffix);
    dialog.selectFile(stemFor(work, currentPath) + '.' + types.front().suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(types[std::max<qsizetype>(0, filters.indexOf(filter))].suffix);
    });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return withSuffix(parent, dialog.selectedFiles().value(0),
                      QStringList{dialog.defaultSuffix()} + exportSuffixesFor(work) + otherSuffixes);
}

} // namespace

QStringList askWhatToOpen(QWidget* parent, const QString& currentPath)
{
    const QString filters =
        QString("%1 (%2);;%3 (*)")
            .arg(Tr::tr("Niveles, paquetes y partidas"),
                 files::levelPatterns.join(' ') + " *." + files::replaySuffix, Tr::tr("Todos los archivos"));
    //: A verb: the title of the dialog that chooses files to open.
    return QFileDialog::getOpenFileNames(parent, Tr::tr("Abrir"), folderFor(currentPath), filters);
}

QString askWhereToSave(QWidget* parent, const Work& work, const QString& currentPath)
{
    return askWhereToWrite(parent, Tr::tr("Guardar como"), work, currentPath,
                           {{kindOf(work).pluralName(), files::suffixOfWork(work)}}, {"json"});
}

QString askWhereToExport(QWidget* parent, const Work& work, const QString& currentPath, const QString& suffix)
{
    //: A file type in the export dialog: a PNG picture of the level.
    std::vector<FileType> types{{Tr::tr("Imagen"), "png"},
                                //: A file type in the export dialog: a Snake map drawn with text
                                //: characters.
                                {Tr::tr("Tablero de texto"), "txt"},
                                {Tr::tr("GIF animado"), clipSuffix},
                                {Tr::tr("Página web"), pageSuffix}};
    std::erase_if(types,
                  [&](const FileType& type) { return !exportSuffixesFor(work).contains(type.suffix); });
    if (std::holds_alternative<Pack>(work))
        types.insert(types.begin(), {kindOf(work).pluralName(), files::packSuffix});
    std::stable_partition(types.begin(), types.end(),
                          [&](const FileType& type) { return type.suffix == suffix; });
    //: A verb: the title of the dialog that asks which file to export to.
    return askWhereToWrite(parent, Tr::tr("Exportar"), work, currentPath, types,
                           QStringList{files::suffixOfWork(work)} + unwritableSuffixes);
}

bool isExportName(const Work& work, const QString& path)
{
    return exportSuffixesFor(work).contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace puertas::editor
