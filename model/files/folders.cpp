#include "model/files/folders.h"

#include "model/rules/core/names.h"

#include <QDir>
#include <QStandardPaths>

namespace puertas {
namespace {

QString otherRoot;

} // namespace

void moveFoldersTo(const QString& root)
{
    otherRoot = root;
}

QString pathOf(Folder folder)
{
    constexpr auto names =
        namesOf<Folder>("", "/levels", "/replays", "/assets", "/translations", "/recovery", "/saved",
                        "/packs", "/editions", "/ghosts", "/ungraded", "/sent", "/diary", "/reports");
    const QString root = otherRoot.isEmpty()
                             ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                             : otherRoot;
    return root + "/puertas" + names[folder];
}

QString createdPathOf(Folder folder)
{
    QString path = pathOf(folder);
    QDir().mkpath(path);
    return path;
}

} // namespace puertas
