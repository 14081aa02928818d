#include "app/cli/commands.h"

#include "model/core/overloaded.h"
#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/jsontext.h"
#include "model/files/towerjson.h"
#include "model/snake/deal.h"
#include "model/snake/solver/solver.h"
#include "model/tower/route.h"

namespace puertas::cli {
namespace {

struct Report {
    Problems problems;
    Verdict verdict = Verdict::Invalid;
    QJsonValue par = QJsonValue::Null;
    QJsonValue optimal = QJsonValue::Null;
    QJsonValue solution = QJsonValue::Null;
    QString summary = Tr::tr("No se puede jugar hasta corregir los errores.");
};

void judge(Report& report, const snake::Map& map, Seed seed)
{
    const snake::Solution best = snake::solve(*snake::deal(map, map.seed.value_or(seed)));
    report.verdict = best.verdict;
    if (best.isWinnable()) {
        report.par = best.par();
        report.optimal = best.optimal;
        report.solution = snake::toText(best.moves);
        report.summary = best.optimal
                             ? Tr::tr("Se gana en %n turno(s).", nullptr, best.par())
                             : Tr::tr("Se gana en %n turno(s), o quizás en menos.", nullptr, best.par());
    } else if (best.verdict == Verdict::Unknown) {
        report.summary = Tr::tr("No se sabe si se puede ganar: hay demasiadas posibilidades.");
    } else {
        report.summary = best.obstacle ? Tr::tr("No se puede ganar. %1").arg(describe(*best.obstacle))
                                       : Tr::tr("No se puede ganar.");
    }
}

void judge(Report& report, const tower::Tower& tower, Seed)
{
    const int par = tower::parOf(tower);
    report.verdict = Verdict::Winnable;
    report.par = par;
    report.optimal = true;
    report.summary = Tr::tr("Se gana en %n tic(s), sin ítems.", nullptr, par);
}

QJsonValue placeJson(const Place& place)
{
    return std::visit(Overloaded{[](std::monostate) { return QJsonValue(); },
                                 [](FloorRef at) { return QJsonValue(QJsonArray{at.floor + 1}); },
                                 [](auto cellOrDoor) { return QJsonValue(files::toJson(cellOrDoor)); }},
                      place);
}

void printAsJson(const QString& path, const Report& report)
{
    QByteArrayList problems;
    for (const Problem& problem : report.problems)
        problems << files::ObjectText()
                        .add("code", problemNames[problem.code])
                        .add("severity", problem.isError() ? "error" : "warning")
                        .add("at", placeJson(problem.place))
                        .add("message", describe(problem))
                        .inOneLine();
    print(files::ObjectText()
              .add("file", path)
              .addText("problems", '[' + problems.join(", ") + ']')
              .add("verdict", verdictNames[report.verdict])
              .add("par", report.par)
              .add("optimal", report.optimal)
              .add("solution", report.solution)
              .inOneLine());
}

void printAsText(const QString& path, const Report& report)
{
    for (const Problem& problem : report.problems)
        printMessage(
            files::inFile(path, {describe(problem) + " [" + problemNames[problem.code] + ']'}).message);
    print(files::inFile(path, {report.summary}).message.toLocal8Bit());
}

Exit checkFile(const QString& path, const Check& request)
{
    const Result<Level> level = files::loadLevel(path);
    if (!level)
        return fail(level.failure());

    Report report{problemsOf(*level)};
    if (!hasErrors(report.problems))
        std::visit([&](const auto& kind) { judge(report, kind, request.seed); }, *level);
    (request.asJson ? printAsJson : printAsText)(path, report);
    return report.verdict == Verdict::Invalid || report.verdict == Verdict::Unwinnable ? Exit::BadLevel
                                                                                       : Exit::Fine;
}

} // namespace

Exit execute(const Check& request)
{
    Exit worst = Exit::Fine;
    for (const QString& path : request.paths)
        worst = std::max(worst, checkFile(path, request));
    return worst;
}

} // namespace puertas::cli
