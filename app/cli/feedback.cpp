#include "app/cli/commands.h"

#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/jsontext.h"
#include "model/files/reportjson.h"
#include "model/packs/judging.h"
#include "resources/language/reportwording.h"

#include <QJsonObject>

namespace puertas::cli {
namespace {

Result<std::vector<Report>> loadReports(const QString& path, const Result<QByteArray>& bytes)
{
    const Result<QString> text = files::loadText(path, bytes);
    if (!text)
        return text.failure();
    Result<std::vector<Report>> reports = files::findReports(*text);
    if (reports && !reports->empty())
        return reports;
    return files::inFile(
        path, {reports ? (Tr::tr("No tiene ningún informe de un jugador.") + ' ' + reports.remark()).trimmed()
                       : reports.failure().message});
}

files::ObjectText& addEffort(files::ObjectText& object, const Effort& effort)
{
    const auto spotsOf = [](const Heat& heat) {
        QJsonArray spots;
        for (const auto& [spot, times] : heat)
            spots.append(QJsonObject{{"at", files::toJson(spot)}, {"times", times}});
        return spots;
    };
    return object.add("tries", effort.tries)
        .add("seconds", effort.seconds)
        .add("undos", effort.undos)
        .add("hints", effort.hints)
        .add("caught", spotsOf(effort.caught))
        .add("gaveUp", spotsOf(effort.gaveUp));
}

void printFeedbackAsJson(int index, const Level& level, const packs::LevelFeedback& feedback,
                         std::optional<int> difficulty)
{
    QByteArrayList players;
    for (const packs::Showing& showing : feedback.showings) {
        const bool isWon = showing.outcome == packs::Showing::Outcome::Won;
        files::ObjectText player;
        player.add("name", showing.playerName)
            .add("outcome", packs::outcomeNames[showing.outcome])
            .add("length", isWon ? QJsonValue(showing.length) : QJsonValue())
            .add("seed", isWon ? QJsonValue(qint64(showing.effort.best->seed)) : QJsonValue())
            .add("run",
                 isWon ? QJsonValue(QString::fromStdString(showing.effort.best->letters)) : QJsonValue());
        players << addEffort(player, showing.effort).inOneLine();
    }
    files::ObjectText line;
    line.add("level", index + 1)
        .add("name", infoOf(level).name)
        .add("game", gameNames[gameOf(level)])
        .add("difficulty", difficulty ? QJsonValue(*difficulty) : QJsonValue())
        .add("tried", feedback.tried)
        .add("won", feedback.won)
        .add("changed", feedback.changed);
    print(addEffort(line, feedback.usual).addText("players", '[' + players.join(", ") + ']').inOneLine());
}

void printFeedbackAsText(int index, const Level& level, const packs::LevelFeedback& feedback,
                         std::optional<int> difficulty)
{
    const auto printSpots = [](const QString& sentence, const Heat& heat) {
        QStringList spots;
        for (const auto& [spot, times] : heat)
            spots << QString("(%1,%2) ×%3").arg(spot.x).arg(spot.y).arg(times);
        if (!spots.isEmpty())
            print("  " + sentence.arg(spots.join(", ")).toUtf8());
    };
    print(QString("%1. %2").arg(index + 1).arg(infoOf(level).name.simplified()).trimmed().toUtf8());
    print("  " + summaryOf(feedback, difficulty).toUtf8());
    //: %1 lists the spots where players lost and how often, such as "(3,4) ×2, (5,1) ×1".
    printSpots(Tr::tr("Perdieron en: %1."), feedback.usual.caught);
    //: %1 lists the spots where players gave up and how often, such as "(3,4) ×2, (5,1) ×1".
    printSpots(Tr::tr("Abandonaron en: %1."), feedback.usual.gaveUp);
    for (const packs::Showing& showing : feedback.showings)
        print(QString("  %1 — %2. %3")
                  .arg(nameOfPlayer(showing.playerName), describe(showing, gameOf(level)),
                       describe(showing.effort))
                  .toUtf8());
}

} // namespace

Exit execute(const PrintFeedback& request)
{
    const Result<Work> work = readInput(files::loadWork, request.pack);
    if (!work)
        return Exit::BadInput;
    const Pack pack = packOf(*work);
    const packs::DigestedOutline outline = packs::digested(packs::outlineOf(pack));

    Exit status = Exit::Fine;
    std::vector<Report> reports;
    for (const QString& path : request.reports) {
        const Result<std::vector<Report>> found = readInput(loadReports, path);
        status = found ? status : Exit::BadInput;
        for (const Report& report : found ? *found : std::vector<Report>())
            if (packs::isAbout(report, outline))
                reports.push_back(report);
            else
                printMessage(files::inFile(path, {strayReportText(report)}).message);
    }
    if (reports.empty())
        return Exit::BadInput;

    for (int index = 0; const packs::LevelFeedback& feedback : packs::feedbackOn(pack, reports).levels) {
        const Level& level = pack.entries[index].level();
        const std::optional<int> difficulty =
            feedback.tried > 0 ? packs::reviewed(level, packs::judge(level)).difficulty : std::nullopt;
        (request.asJson ? printFeedbackAsJson : printFeedbackAsText)(index++, level, feedback, difficulty);
    }
    return status;
}

} // namespace puertas::cli
