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

void printAsJson(const QString& path, std::optional<int> number, const Report& report)
{
    QByteArrayList problems;
    for (const Problem& problem : report.problems)
        problems << files::ObjectText()
                        .add("code", problemNames[problem.code])
                        .add("severity", problem.isError() ? "error" : "warning")
                        .add("at", placeJson(problem.place))
                        .add("message", describe(problem))
                        .inOneLine();
    files::ObjectText line;
    line.add("file", path);
    if (number)
        line.add("level", *number);
    print(line.addText("problems", '[' + problems.join(", ") + ']')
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

/// The number is that of a level in a file of several.
Exit checkLevel(const Level& level, const QString& path, std::optional<int> number, const Check& request)
{
    Report report{problemsOf(level)};
    if (!hasErrors(report.problems))
        std::visit([&](const auto& kind) { judge(report, kind, request.seed); }, level);
    if (request.asJson)
        printAsJson(path, number, report);
    else
        printAsText(number ? path + ':' + QString::number(*number) : path, report);
    return report.verdict == Verdict::Invalid || report.verdict == Verdict::Unwinnable ? Exit::BadLevel
                                                                                       : Exit::Fine;
}

Exit checkFile(const QString& path, const Check& request)
{
    const Result<std::vector<Level>> levels = files::loadLevels(path, files::readArgument(path));
    if (!levels)
        return fail(levels.failure());
    Exit worst = Exit::Fine;
    for (int number = 1; const Level& level : *levels)
        worst =
            std::max(worst, checkLevel(level, path,
                                       levels->size() > 1 ? std::optional(number++) : std::nullopt, request));
    return worst;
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
