#include "editor/window/filedialogs.h"

#include "editor/window/levelkind.h"
#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/folders.h"
#include "resources/dialogs/savename.h"
#include "resources/drawing/levelexport.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace puertas::editor {
namespace {

/// Whoever types one of these wants that format, and is told that it cannot be had.
const QStringList unwritableSuffixes{"gif", "jpg", "jpeg", "svg", "pdf", "csv"};

struct FileType {
    QString description;
    QString suffix;
};

QString folderFor(const QString& currentPath)
{
    return currentPath.isEmpty() ? createdPathOf(Folder::Levels) : QFileInfo(currentPath).path();
}

/// Only the letters and digits of a level's name, so that it cannot steer the path.
QString stemFor(const Level& level, const QString& currentPath)
{
    if (!currentPath.isEmpty())
        return QFileInfo(currentPath).completeBaseName();
    constexpr int longestStem = 50;
    const QStringList words =
        infoOf(level).name.toLower().split(QRegularExpression("[^\\p{L}\\p{N}]"), Qt::SkipEmptyParts);
    //: A file's name, without its extension.
    return words.isEmpty() ? Tr::tr("nivel") : words.join('-').left(longestStem);
}

QString askWhereToWrite(QWidget* parent, const QString& title, const Level& level, const QString& currentPath,
                        const std::vector<FileType>& types, const QStringList& otherSuffixes)
{
    QStringList filters;
    for (const FileType& type : types)
        filters << QString("%1 (*.%2)").arg(type.description, type.suffix);
    QFileDialog dialog(parent, title, folderFor(currentPath));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().suffix);
    dialog.selectFile(stemFor(level, currentPath) + '.' + types.front().suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(types[std::max<qsizetype>(0, filters.indexOf(filter))].suffix);
    });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return withSuffix(parent, dialog.selectedFiles().value(0),
                      QStringList{dialog.defaultSuffix()} + exportSuffixesFor(level) + otherSuffixes);
}

} // namespace

QStringList askWhatToOpen(QWidget* parent, const QString& currentPath)
{
    const QString filters = QString("%1 (%2);;%3 (*)")
                                .arg(Tr::tr("Niveles y tableros de texto"), files::levelPatterns.join(' '),
                                     Tr::tr("Todos los archivos"));
    return QFileDialog::getOpenFileNames(parent, Tr::tr("Abrir"), folderFor(currentPath), filters);
}

QString askWhereToSave(QWidget* parent, const Level& level, const QString& currentPath)
{
    return askWhereToWrite(parent, Tr::tr("Guardar como"), level, currentPath,
                           {{kindOf(level).pluralName(), files::suffixFor(level)}}, {"json"});
}

QString askWhereToExport(QWidget* parent, const Level& level, const QString& currentPath)
{
    std::vector<FileType> types{{Tr::tr("Imagen"), "png"}};
    if (exportSuffixesFor(level).contains("txt"))
        types.push_back({Tr::tr("Tablero de texto"), "txt"});
    return askWhereToWrite(parent, Tr::tr("Exportar"), level, currentPath, types,
                           QStringList{files::suffixFor(level)} + unwritableSuffixes);
}

bool isExportName(const Level& level, const QString& path)
{
    return exportSuffixesFor(level).contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace puertas::editor
