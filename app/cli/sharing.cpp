#include "app/cli/commands.h"
#include "model/core/limits.h"
#include "model/files/content.h"
#include "model/files/jsontext.h"
#include "model/packs/judging.h"
#include "resources/campaign/campaign.h"

namespace puertas::cli {

Exit execute(const MakePack& request)
{
    Pack pack;
    pack.info.name = request.name;
    if (request.name.toUcs4().size() > limits::nameLength)
        return fail({"--name: " + Tr::tr("El límite es de %1 caracteres.").arg(limits::nameLength)});
    // With the destination left out, the first level would be taken for it.
    if (files::loadLevel(request.path))
        return fail(files::inFile(
            request.path,
            {Tr::tr("Es un nivel, y se perdería. El primer nombre tiene que ser el del paquete.")}));

    for (const QString& path : request.sources) {
        const Result<std::vector<Level>> levels = files::loadLevels(path, files::readArgument(path));
        if (!levels)
            return fail(levels.failure());
        if (!levels.remark().isEmpty())
            printMessage(files::inFile(path, {levels.remark()}).message);
        pack.entries.insert(pack.entries.end(), levels->begin(), levels->end());
    }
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
    const auto& path = std::get<QString>(request.source);
    const Result<std::vector<Level>> levels = files::loadLevels(path, files::readArgument(path));
    if (!levels)
        return fail(levels.failure());
    std::ranges::for_each(*levels, printLevel);
    return Exit::Fine;
}

Exit execute(const PrintCode& request)
{
    const Result<files::Content> content = files::load(request.path, files::readArgument(request.path));
    if (!content)
        return fail(content.failure());
    print(files::shareCodeOf(*content).toLatin1());
    return Exit::Fine;
}

} // namespace puertas::cli
