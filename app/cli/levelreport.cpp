#include "app/cli/levelreport.h"

#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/towerjson.h"
#include "model/halloween/streetreview.h"
#include "model/jobs/searchroom.h"
#include "model/packs/packcheck.h"
#include "model/rules/core/overloaded.h"
#include "resources/drawing/sprites.h"

#include <QJsonArray>
#include <QtConcurrentRun>

#include <deque>

namespace puertas::cli {
namespace {

QJsonValue placeJson(const Place& place)
{
    return std::visit(Overloaded{[](std::monostate) { return QJsonValue(); },
                                 [](FloorRef at) { return QJsonValue(QJsonArray{at.floor + 1}); },
                                 [](auto cellOrDoor) { return QJsonValue(files::toJson(cellOrDoor)); }},
                      place);
}

std::vector<NamedLevel> subjectsIn(const Result<Work>& work, const QString& path, std::optional<Seed> seed)
{
    const auto pack =
        std::holds_alternative<Pack>(*work) ? std::make_shared<const Pack>(std::get<Pack>(*work)) : nullptr;
    Problems warnings = pack ? packs::warningsOf(*pack, sprites::stems()) : Problems();
    const std::vector<Level> levels = levelsIn(*work);
    std::vector<NamedLevel> subjects;
    for (int number = 1; Level level : levels) {
        if (auto* map = std::get_if<snake::Map>(&level); map && !map->seed)
            map->seed = seed;
        subjects.push_back({std::move(level), path,
                            levels.size() > 1 ? std::optional(number++) : std::nullopt, work.remark(), pack,
                            std::exchange(warnings, {})});
    }
    return subjects;
}

} // namespace

LevelReport::LevelReport(NamedLevel subject, const IsCancelled& isCancelled)
    : m_subject(std::move(subject)), m_problems(problemsOf(level())),
      m_judgement(packs::judge(level(), isCancelled))
{
    m_problems.insert(m_problems.end(), m_subject.ofItsPack.begin(), m_subject.ofItsPack.end());
}

files::ObjectText LevelReport::json() const
{
    QByteArrayList problems;
    const auto add = [&](const QString& code, bool isError, const Place& place, const QString& message) {
        problems << files::ObjectText()
                        .add("code", code)
                        .add("severity", isError ? "error" : "warning")
                        .add("at", placeJson(place))
                        .add("message", message)
                        .inOneLine();
    };
    for (const Problem& problem : m_problems)
        add(problemNames[problem.code], problem.isError(), problem.place, describe(problem));
    if (!m_subject.passedOver.isEmpty())
        add("passed-over", false, {}, m_subject.passedOver);

    const bool isWon = m_judgement.verdict == Verdict::Winnable;
    const auto [isOptimal, solution] = proof();
    files::ObjectText line;
    line.add("file", m_subject.path);
    if (m_subject.number)
        line.add("level", *m_subject.number);
    return line.addText("problems", '[' + problems.join(", ") + ']')
        .add("verdict", verdictNames[m_judgement.verdict])
        .add("par", isWon ? m_judgement.par : QJsonValue())
        .add("optimal", isWon ? isOptimal : QJsonValue())
        .add("solution", isWon ? solution : QJsonValue());
}

std::pair<bool, QJsonValue> LevelReport::proof() const
{
    switch (gameOf(level())) {
    case Game::Snake: return {m_judgement.solution.optimal, snake::toText(m_judgement.solution.moves)};
    case Game::Tower: return {true, {}};
    case Game::Halloween: break;
    }
    QJsonArray inputs;
    for (const halloween::Input& input : inputsOf(m_judgement.haul.steps))
        inputs.append(halloween::toText(input));
    return {m_judgement.haul.isProved, inputs};
}

void LevelReport::printAsText() const
{
    for (const Problem& problem : m_problems)
        printMessage(named(describe(problem) + " [" + QString(problemNames[problem.code]) + ']'));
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
    if (gameOf(level()) == Game::Halloween && m_judgement.verdict != Verdict::Invalid)
        return describe(m_judgement.haul);

    switch (m_judgement.verdict) {
    case Verdict::Invalid: return Tr::tr("No se puede jugar hasta corregir los errores.");
    case Verdict::Unknown: return Tr::tr("No se sabe si se puede ganar: hay demasiadas posibilidades.");
    case Verdict::Unwinnable:
        //: All: a level's verdict. %1 is a sentence that says what stands in the way.
        return m_judgement.solution.obstacle
                   ? Tr::tr("No se puede ganar. %1").arg(describe(*m_judgement.solution.obstacle))
                   : Tr::tr("No se puede ganar.");
    case Verdict::Winnable: break;
    }
    //: About a tower. %n is a time in ticks, of which there are 60 in a second.
    if (gameOf(level()) == Game::Tower)
        return Tr::tr("Se gana en %n tic(s), sin ítems.", nullptr, m_judgement.par);
    //: All: a level's verdict. %n is the turns of the shortest win that was found.
    return m_judgement.solution.optimal
               ? Tr::tr("Se gana en %n turno(s).", nullptr, m_judgement.par)
               : Tr::tr("Se gana en %n turno(s), o quizás en menos.", nullptr, m_judgement.par);
}

Exit reportOnLevels(const QStringList& paths, std::optional<Seed> seed, const Study& study)
{
    struct Outcome {
        std::function<void()> print;
        Exit status;
    };
    SearchRoom room;
    const auto outcomeOf = [&](const NamedLevel& subject) {
        const auto work = [&](const IsCancelled& isCancelled) {
            const LevelReport report(subject, isCancelled);
            const Verdict verdict = report.judgement().verdict;
            return Outcome{study(report, isCancelled),
                           verdict == Verdict::Invalid || verdict == Verdict::Unwinnable ? Exit::BadLevel
                                                                                         : Exit::Fine};
        };
        return room.run(work, neverCancelled);
    };

    QThreadPool pool;
    pool.setMaxThreadCount(SearchRoom::seats());
    std::deque<QFuture<Outcome>> outcomes;
    int levels = 0;
    for (const QString& path : paths) {
        const Result<Work> work = files::loadWork(path, files::readArgument(path));
        if (const QString message = messageAbout(work, path); !message.isEmpty())
            outcomes.push_back(
                QtConcurrent::run(&pool, [message, status = work ? Exit::Fine : Exit::BadInput] {
                    return Outcome{std::bind_front(printMessage, message), status};
                }));
        for (const NamedLevel& subject : work ? subjectsIn(work, path, seed) : std::vector<NamedLevel>()) {
            outcomes.push_back(QtConcurrent::run(&pool, outcomeOf, subject));
            ++levels;
        }
    }

    Exit worst = Exit::Fine;
    for (const std::size_t all = outcomes.size(); !outcomes.empty(); outcomes.pop_front()) {
        //: %1 is a percentage.
        showProgress(
            Tr::tr("Revisando %n nivel(es): %1%", nullptr, levels).arg(100 * (all - outcomes.size()) / all));
        const Outcome outcome = outcomes.front().result();
        showProgress({});
        outcome.print();
        worst = std::max(worst, outcome.status);
    }
    return worst;
}

} // namespace puertas::cli
