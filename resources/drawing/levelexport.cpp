#include "resources/drawing/levelexport.h"

#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/textboard.h"
#include "model/packs/collection.h"
#include "model/rules/core/overloaded.h"
#include "resources/drawing/levelpicture.h"

#include <QBuffer>
#include <QFileInfo>

namespace puertas {

QStringList exportSuffixesFor(const Work& work)
{
    return visitWork(Overloaded{[](const snake::Map&) {
                                    return QStringList{"txt", "png"};
                                },
                                [](const tower::Tower&) { return QStringList{"png"}; },
                                [](const halloween::Street&) { return QStringList{"png"}; },
                                [](const Pack&) { return QStringList(); }},
                     work);
}

Result<QStringList> exportWork(const Work& work, const QString& path, const Art& art)
{
    const Pack* pack = std::get_if<Pack>(&work);
    if (!pack)
        return exportLevel(std::get<Level>(work), path, art);
    if (const auto failure = files::save(path, *pack))
        return *failure;
    return packs::send(*pack);
}

Result<QStringList> exportLevel(const Level& level, const QString& path, const Art& art)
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
        pictureOf(level, art).save(&buffer, "png");
    } else {
        const QStringList suffixes = QStringList{files::suffixFor(level)} + exportSuffixesFor(level);
        return files::inFile(
            path, {Tr::tr("La extensión tiene que ser una de estas: %1.").arg('.' + suffixes.join(", ."))});
    }
    if (const auto failure =
            suffix == "png" ? files::saveBytes(path, bytes) : files::saveReadable(path, bytes))
        return *failure;
    return lost;
}

} // namespace puertas
