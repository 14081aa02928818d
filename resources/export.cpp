#include "resources/export.h"

#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/textboard.h"
#include "resources/drawing/levelpicture.h"

#include <QBuffer>
#include <QFileInfo>

namespace puertas {

Result<QStringList> exportLevel(const Level& level, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto* map = std::get_if<snake::Map>(&level);
    QByteArray bytes;
    QStringList lost;
    if (suffix == files::suffixFor(level)) {
        bytes = files::serialize(level);
    } else if (suffix == "txt" && map) {
        bytes = files::writeTextBoard(map->pieces).toUtf8();
        lost = files::lostInTextBoard(*map);
    } else if (suffix == "png") {
        QBuffer buffer(&bytes);
        pictureOf(level).save(&buffer, "png");
    } else {
        return files::inFile(path, {map ? Tr::tr("Un mapa se guarda como .mapa, .txt o .png.")
                                        : Tr::tr("Una torre se guarda como .torre o .png.")});
    }
    if (const auto failure = files::saveBytes(path, bytes))
        return *failure;
    return lost;
}

} // namespace puertas
