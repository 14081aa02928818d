#include "resources/drawing/levelexport.h"

#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/textboard.h"
#include "resources/drawing/levelpicture.h"

#include <QBuffer>
#include <QFileInfo>

namespace puertas {

QStringList exportSuffixesFor(const Level& level)
{
    return std::holds_alternative<snake::Map>(level) ? QStringList{"txt", "png"} : QStringList{"png"};
}

Result<QStringList> exportLevel(const Level& level, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    QByteArray bytes;
    QStringList lost;
    if (suffix == files::suffixFor(level)) {
        bytes = files::serialize(level);
    } else if (suffix == "txt" && exportSuffixesFor(level).contains(suffix)) {
        const auto& map = std::get<snake::Map>(level);
        bytes = files::writeTextBoard(map.pieces).toUtf8();
        lost = files::lostInTextBoard(map);
    } else if (suffix == "png") {
        QBuffer buffer(&bytes);
        pictureOf(level).save(&buffer, "png");
    } else {
        const QStringList suffixes = QStringList{files::suffixFor(level)} + exportSuffixesFor(level);
        return files::inFile(
            path, {Tr::tr("La extensión tiene que ser una de estas: %1.").arg('.' + suffixes.join(", ."))});
    }
    if (const auto failure = files::saveBytes(path, bytes))
        return *failure;
    return lost;
}

} // namespace puertas
