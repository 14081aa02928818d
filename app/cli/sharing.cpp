#include "app/cli/commands.h"
#include "app/web/pageexport.h"
#include "model/files/content.h"
#include "model/files/jsontext.h"
#include "model/packs/campaign.h"
#include "model/packs/judging.h"
#include "model/packs/transplant.h"
#include "resources/drawing/clip.h"
#include "resources/drawing/levelexport.h"

#include <QFileInfo>

namespace puertas::cli {
namespace {

bool isSameFile(const QString& input, const QString& output)
{
    return input != files::standardInput && QFileInfo::exists(output) &&
           QFileInfo(input).canonicalFilePath() == QFileInfo(output).canonicalFilePath();
}

/// Whether writing these bytes would destroy a file that holds anything else.
bool wouldDestroy(const QString& path, const QByteArray& bytes)
{
    if (!QFileInfo(path).isFile())
        return false;
    const Result<QByteArray> present = files::readBytes(path);
    return !present || *present != bytes;
}

Exit refuseToReplace(const QString& path, const QString& advice = {})
{
    const QString refusal =
        Tr::tr("Ya existe, y se perdería lo que tiene. Para reemplazarlo, agregá --force.");
    return fail(files::inFile(path, {(refusal + ' ' + advice).trimmed()}));
}

/// Nothing for any other file, even one that could be read as a pack.
std::optional<Pack> packFileAt(const QString& path)
{
    const Result<files::Reading> reading = files::read(path, files::readBytes(path));
    const Pack* pack = reading && reading->form == files::Reading::Form::Json
                           ? std::get_if<Pack>(&reading->content)
                           : nullptr;
    return pack ? std::optional(*pack) : std::nullopt;
}

Exit tellOfExport(const Result<QStringList>& remarks, const QString& path)
{
    if (!remarks)
        return fail(remarks.failure());
    for (const QString& remark : *remarks)
        printMessage(files::inFile(path, {remark}).message);
    return Exit::Fine;
}

Exit convertToClip(const Convert& request)
{
    const Result<files::Reading> reading = readInput(files::read, request.from);
    if (!reading)
        return Exit::BadInput;
    const auto* recorded = std::get_if<Replay>(&reading->content);
    const Pack pack = recorded ? Pack() : packOf(*reading->work());
    if (!recorded && pack.size() != 1)
        return fail(files::inFile(request.from, files::notOneLevel(pack)));
    const Result<Replay> run = recorded ? *recorded : packs::solutionOf(pack.entries.front().level());
    if (!run)
        return fail(files::inFile(request.from, run.failure()), Exit::BadLevel);
    const std::optional<Failure> failure =
        saveClip(request.to, *run, {pack.skin, !std::holds_alternative<Pack>(reading->content)});
    return failure ? fail(*failure) : Exit::Fine;
}

Exit convertToPage(const Work& work, const Convert& request)
{
    const Level* level = std::get_if<Level>(&work);
    if (const std::optional<Failure> errors = level ? whyUnplayable(*level) : std::nullopt)
        return fail(files::inFile(request.from, *errors), Exit::BadLevel);
    return tellOfExport(web::exportPage(work, request.to), request.to);
}

} // namespace

Exit execute(const Convert& request)
{
    const QString suffix = QFileInfo(request.to).suffix().toLower();
    if (suffix == clipSuffix)
        return convertToClip(request);
    const Result<Work> work = readInput(files::loadWork, request.from);
    if (!work)
        return Exit::BadInput;
    if (suffix == pageSuffix)
        return convertToPage(*work, request);
    const Pack* pack = std::get_if<Pack>(&*work);
    if (pack && (pack->size() != 1 || suffix != "png"))
        return fail(files::inFile(request.from, files::notOneLevel(*pack)));
    const Level& level = pack ? pack->entries.front().level() : std::get<Level>(*work);
    const bool isExport = suffix != files::suffixFor(level);
    if (!request.mayReplace && !isExport && !isSameFile(request.from, request.to) &&
        wouldDestroy(request.to, files::serialize(level)))
        return refuseToReplace(request.to);
    return tellOfExport(
        exportLevel(level, request.to, pack ? Art::asReceived(pack->skin) : Art(), request.extras),
        request.to);
}

Exit execute(const MakePack& request)
{
    //: %1 is the most characters that a name or other text may have.
    if (request.name && request.name->toUcs4().size() > limits::nameLength)
        return fail({"--name: " + Tr::tr("El límite es de %1 caracteres.").arg(limits::nameLength)});

    // A pack that is among its own sources stays whole, and the other levels go before or after its own.
    const std::optional<Pack> present = packFileAt(request.path);
    const auto itself = std::ranges::find_if(
        request.sources, [&](const QString& path) { return present && isSameFile(path, request.path); });
    const bool isAdding = itself != request.sources.end();
    Pack pack = isAdding ? *present : Pack();
    pack.info.name = request.name.value_or(pack.info.name);
    int place = 0;
    for (auto source = request.sources.begin(); source != request.sources.end(); ++source) {
        if (source == itself) {
            place = pack.size();
            continue;
        }
        const Result<Work> work = readInput(files::loadWork, *source);
        if (!work)
            return Exit::BadInput;
        place = packs::insertLevels(pack, place, *work);
    }

    if (!request.mayReplace && !isAdding && wouldDestroy(request.path, files::serialize(pack)))
        return refuseToReplace(request.path,
                               present ? Tr::tr("Para sumarle niveles, nombralo también entre los archivos.")
                                       : Tr::tr("El primer nombre tiene que ser el del paquete."));
    if (const auto failure = files::save(request.path, pack))
        return fail(*failure);
    for (const QString& flaw : packs::flawsOf(pack))
        printMessage(files::inFile(request.path, {flaw}).message);
    return Exit::Fine;
}

Exit execute(const ListLevels& request)
{
    const auto printLevel = [](const Level& level) { print(files::joinLines(files::serialize(level))); };
    if (const Game* game = std::get_if<Game>(&request.source)) {
        for (const CampaignLevel& level : campaignOf(*game))
            printLevel(level.load());
        return Exit::Fine;
    }
    const Result<std::vector<Level>> levels = readInput(files::loadLevels, std::get<QString>(request.source));
    if (!levels)
        return Exit::BadInput;
    std::ranges::for_each(*levels, printLevel);
    return Exit::Fine;
}

Exit execute(const PrintCode& request)
{
    const Result<files::Reading> reading = readInput(files::read, request.path);
    if (!reading)
        return Exit::BadInput;
    const bool isRun = std::holds_alternative<Replay>(reading->content) && !reading->runs.empty();
    print((isRun ? files::shareCodeOf(reading->runs.front()) : files::shareCodeOf(reading->content))
              .toLatin1());
    return Exit::Fine;
}

} // namespace puertas::cli
