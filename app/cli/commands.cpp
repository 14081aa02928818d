#include "app/cli/commands.h"

#include "app/cli/levelreport.h"
#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/jsontext.h"
#include "model/halloween/streetgenerator.h"
#include "model/rules/core/overloaded.h"
#include "model/rules/snake/solver/fairdeal.h"
#include "model/snake/map.h"
#include "model/snake/puzzles/puzzle.h"
#include "model/tower/generator.h"

namespace puertas::cli {
namespace {

Exit execute(ShowHelp)
{
    print(helpText().trimmed().toUtf8());
    return Exit::Fine;
}

Exit execute(ShowVersion)
{
    print("Puertas " PUERTAS_VERSION);
    return Exit::Fine;
}

Exit execute(const Check& request)
{
    return reportOnLevels(request.paths, request.seed, [&](const LevelReport& report, const IsCancelled&) {
        return
            [&request, report] { request.asJson ? print(report.json().inOneLine()) : report.printAsText(); };
    });
}

Result<Level> generated(const Generate& request, Seed seed)
{
    const auto dealt = [seed](const snake::Map& map) {
        const Result<snake::Map> fair = snake::fairDeal(map, seed);
        return fair ? Result<Level>(*fair) : fair.failure();
    };
    return std::visit(
        Overloaded{[&](Generate::Tower kind) {
                       return Result<Level>((kind.hasTricks ? tower::generateTowerWithTricks
                                                            : tower::generateTower)(kind.difficulty, seed));
                   },
                   [&](Generate::Puzzle kind) {
                       return Result<Level>(*snake::generatePuzzle(kind.difficulty, seed));
                   },
                   [&](Generate::Street kind) {
                       return Result<Level>(*halloween::generateStreet(kind.difficulty, seed));
                   },
                   [&](snake::Classic classic) { return dealt(snake::classicMap(classic)); },
                   [&](QSize size) { return dealt(snake::openField(size.width(), size.height())); }},
        request.what);
}

Exit execute(const Generate& request)
{
    for (int i = 0; i < request.count; ++i) {
        const Result<Level> level = generated(request, request.seed + i);
        if (!level)
            return fail(level.failure(), Exit::BadLevel);
        print(files::joinLines(files::serialize(*level)));
    }
    return Exit::Fine;
}

} // namespace

Exit run(const Command& command)
{
    const Exit status = std::visit([](const auto& request) { return execute(request); }, command);
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        return fail({Tr::tr("No se pudo escribir la salida.")});
    return status;
}

} // namespace puertas::cli
