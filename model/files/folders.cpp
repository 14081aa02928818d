#include "model/files/folders.h"

#include "model/rules/core/names.h"

#include <QDir>
#include <QStandardPaths>

namespace puertas {

QString pathOf(Folder folder)
{
    constexpr auto names =
        namesOf<Folder>("", "/levels", "/replays", "/assets", "/translations", "/recovery", "/saved",
                        "/packs", "/editions", "/ghosts", "/ungraded", "/sent", "/diary", "/reports");
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/puertas" + names[folder];
}

QString createdPathOf(Folder folder)
{
    QString path = pathOf(folder);
    QDir().mkpath(path);
    return path;
}

} // namespace puertas
