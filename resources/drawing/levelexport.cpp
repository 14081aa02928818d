#include "resources/drawing/levelexport.h"

#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/textboard.h"
#include "model/packs/collection.h"
#include "model/packs/judging.h"
#include "model/rules/core/overloaded.h"
#include "resources/drawing/clip.h"
#include "resources/drawing/footage.h"
#include "resources/drawing/levelpicture.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>

namespace puertas {
namespace {

/// A map that chance deals is pictured as its route has it.
QImage pictureWith(PictureExtras extras, const Level& level, const Art& art, QStringList& lost)
{
    const Result<Replay> solution = extras.hasRoute ? packs::solutionOf(level) : Result<Replay>();
    QImage picture = pictureOf(solution ? *levelOf(*solution) : level, art);
    if (solution) {
        QPainter painter(&picture);
        frame(painter, level, picture.rect());
        paintRoute(painter, footageOf(*solution).route);
    } else if (extras.hasRoute) {
        //: %1 is a sentence on why the solution's route could not be drawn on the picture.
        lost << Tr::tr("La imagen va sin recorrido. %1").arg(solution.failure().message);
    }
    return extras.hasTitle ? titled(picture, infoOf(level), art) : picture;
}

} // namespace

QStringList exportSuffixesFor(const Work& work)
{
    const Level* level = std::get_if<Level>(&work);
    if (!level)
        return {pageSuffix};
    return (gameOf(*level) == Game::Snake ? QStringList{"txt"} : QStringList())
           << "png" << clipSuffix << pageSuffix;
}

Result<QStringList> exportWork(const Work& work, const QString& path, const Art& art, PictureExtras extras,
                               const PageExporter& exportPage)
{
    const Pack* pack = std::get_if<Pack>(&work);
    if (exportPage && QFileInfo(path).suffix().toLower() == pageSuffix) {
        Result<QStringList> flaws = exportPage(work, path, art.skin);
        const std::optional<Failure> unnoted = flaws && pack ? packs::noteSent(*pack) : std::nullopt;
        return unnoted ? *flaws + QStringList{unnoted->message} : flaws;
    }
    if (!pack)
        return exportLevel(std::get<Level>(work), path, art, extras);
    if (const auto failure = files::save(path, *pack))
        return *failure;
    return packs::send(*pack);
}

Result<QStringList> exportLevel(const Level& level, const QString& path, const Art& art, PictureExtras extras)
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
        pictureWith(extras, level, art, lost).save(&buffer, "png");
    } else if (suffix == clipSuffix) {
        const Result<Replay> solution = packs::solutionOf(level);
        const std::optional<Failure> failure =
            solution ? saveClip(path, *solution, art) : files::inFile(path, solution.failure());
        return failure ? Result<QStringList>(*failure) : lost;
    } else {
        const QStringList suffixes = QStringList{files::suffixFor(level)} + exportSuffixesFor(level);
        //: %1 is a list of file name extensions, such as ".mapa, .png".
        return files::inFile(
            path, {Tr::tr("La extensión tiene que ser una de estas: %1.").arg('.' + suffixes.join(", ."))});
    }
    if (const auto failure =
            suffix == "png" ? files::saveBytes(path, bytes) : files::saveReadable(path, bytes))
        return *failure;
    return lost;
}

} // namespace puertas
