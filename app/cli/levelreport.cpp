#include "app/cli/levelreport.h"

#include "model/core/overloaded.h"
#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/towerjson.h"
#include "model/snake/deal.h"
#include "model/tower/route.h"

#include "model/halloween/solver/streetreview.h"
#include <QJsonArray>

namespace puertas::cli {
namespace {

QJsonValue placeJson(const Place& place)
{
    return std::visit(Overloaded{[](std::monostate) { return QJsonValue(); },
                                 [](FloorRef at) { return QJsonValue(QJsonArray{at.floor + 1}); },
                                 [](auto cellOrDoor) { return QJsonValue(files::toJson(cellOrDoor)); }},
                      place);
}

} // namespace

LevelReport::LevelReport(NamedLevel subject, Seed seed)
    : m_subject(std::move(subject)), m_problems(problemsOf(m_subject.level))
{
    const auto judgeMap = [&](const snake::Map& map) {
        m_solution = snake::solve(*snake::deal(map, map.seed.value_or(seed)));
        return std::pair(m_solution.verdict, m_solution.par());
    };
    const auto judgeTower = [](const tower::Tower& tower) {
        return std::pair(Verdict::Winnable, tower::parOf(tower));
    };
    const auto judgeStreet = [&](const halloween::Street& street) {
        m_haul = bestHaul(street);
        return std::pair(m_haul.verdict(), m_haul.candy);
    };
    if (!hasErrors(m_problems))
        std::tie(m_verdict, m_par) =
            std::visit(Overloaded{judgeMap, judgeTower, judgeStreet}, m_subject.level);
}

files::ObjectText LevelReport::json() const
{
    QByteArrayList problems;
    for (const Problem& problem : m_problems)
        problems << files::ObjectText()
                        .add("code", problemNames[problem.code])
                        .add("severity", problem.isError() ? "error" : "warning")
                        .add("at", placeJson(problem.place))
                        .add("message", describe(problem))
                        .inOneLine();
    const bool isWon = m_verdict == Verdict::Winnable;
    const auto [isOptimal, solution] = proof();
    files::ObjectText line;
    line.add("file", m_subject.path);
    if (m_subject.number)
        line.add("level", *m_subject.number);
    return line.addText("problems", '[' + problems.join(", ") + ']')
        .add("verdict", verdictNames[m_verdict])
        .add("par", isWon ? m_par : QJsonValue())
        .add("optimal", isWon ? isOptimal : QJsonValue())
        .add("solution", isWon ? solution : QJsonValue());
}

std::pair<bool, QJsonValue> LevelReport::proof() const
{
    switch (gameOf(m_subject.level)) {
    case Game::Snake: return {m_solution.optimal, snake::toText(m_solution.moves)};
    case Game::Tower: return {true, {}};
    case Game::Halloween: break;
    }
    QJsonArray inputs;
    for (const halloween::Input& input : inputsOf(m_haul.steps))
        inputs.append(halloween::toText(input));
    return {m_haul.isProved, inputs};
}

void LevelReport::printAsText() const
{
    for (const Problem& problem : m_problems)
        printMessage(named(describe(problem) + " [" + problemNames[problem.code] + ']'));
    printLine(summary());
}

void LevelReport::printLine(const QString& sentence) const
{
    print(named(sentence).toUtf8());
}

QString LevelReport::named(const QString& sentence) const
{
    return files::inFile(m_subject.number ? m_subject.path + ':' + QString::number(*m_subject.number)
                                          : m_subject.path,
                         {sentence})
        .message;
}

QString LevelReport::summary() const
{
    if (gameOf(m_subject.level) == Game::Halloween && m_verdict != Verdict::Invalid)
        return describe(m_haul);

    switch (m_verdict) {
    case Verdict::Invalid: return Tr::tr("No se puede jugar hasta corregir los errores.");
    case Verdict::Unknown: return Tr::tr("No se sabe si se puede ganar: hay demasiadas posibilidades.");
    case Verdict::Unwinnable:
        return m_solution.obstacle ? Tr::tr("No se puede ganar. %1").arg(describe(*m_solution.obstacle))
                                   : Tr::tr("No se puede ganar.");
    case Verdict::Winnable: break;
    }
    if (gameOf(m_subject.level) == Game::Tower)
        return Tr::tr("Se gana en %n tic(s), sin ítems.", nullptr, m_par);
    return m_solution.optimal ? Tr::tr("Se gana en %n turno(s).", nullptr, m_par)
                              : Tr::tr("Se gana en %n turno(s), o quizás en menos.", nullptr, m_par);
}

Exit reportOnLevels(const QStringList& paths, Seed seed, const std::function<void(const LevelReport&)>& print)
{
    Exit worst = Exit::Fine;
    for (const QString& path : paths) {
        const Result<std::vector<Level>> levels = files::loadLevels(path, files::readArgument(path));
        if (!levels) {
            worst = fail(levels.failure());
            continue;
        }
        for (int number = 1; const Level& level : *levels) {
            const LevelReport report(
                {level, path, levels->size() > 1 ? std::optional(number++) : std::nullopt}, seed);
            print(report);
            if (report.verdict() == Verdict::Invalid || report.verdict() == Verdict::Unwinnable)
                worst = std::max(worst, Exit::BadLevel);
        }
    }
    return worst;
}

} // namespace puertas::cli
