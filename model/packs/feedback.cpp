#include "model/packs/feedback.h"

#include "model/files/content.h"
#include "model/files/folders.h"
#include "model/files/reportjson.h"
#include "model/packs/judging.h"
#include "model/rules/tower/tick.h"

#include <QDir>

namespace puertas::packs {
namespace {

/// A draw is no one's win, and neither is that of the tower's own bot.
bool isLostRace(const Replay& run, const IsCancelled& isCancelled)
{
    using namespace tower;
    const auto* race = std::get_if<Recording>(&run);
    if (!race)
        return false;
    const std::optional<Outcome> outcome =
        rerun(*race, [&](const RaceState&) { return !isCancelled(); }).outcome;
    return outcome == Outcome::Draw ||
           (outcome == victoryOf(Luigi) && botFor(race->setup.tower.rules.rival.value_or(Rival::Person)));
}

/// A street is won with a star, which takes its best haul to tell.
void verify(std::vector<Showing>& showings, const Level& level, const IsCancelled& isCancelled)
{
    std::optional<int> bestHaul;
    const bool isPlayable = !showings.empty() && !whyUnplayable(level);
    for (Showing& showing : showings) {
        if (showing.outcome == Showing::Outcome::Changed || !showing.effort.best || isCancelled())
            continue;
        const Replay run = isPlayable ? showing.effort.best->on(level) : Replay();
        const RunResult result = resultOf(run, isCancelled);
        bool isWin = result.end == RunResult::End::Won && !isLostRace(run, isCancelled);
        if (isWin && gameOf(level) == Game::Halloween) {
            bestHaul = bestHaul ? *bestHaul : judge(level, isCancelled).par;
            isWin = halloween::starsForHaul(result.length, *bestHaul) > 0;
        }
        showing.outcome = isWin ? Showing::Outcome::Won : Showing::Outcome::Unverified;
        showing.length = isWin ? result.length : 0;
    }
}

void sumUp(LevelFeedback& feedback, const Level& level)
{
    std::vector<const Effort*> efforts;
    for (const Showing& showing : feedback.showings) {
        feedback.won += showing.outcome == Showing::Outcome::Won;
        if (showing.outcome == Showing::Outcome::Changed)
            ++feedback.changed;
        else
            efforts.push_back(&showing.effort);
    }
    feedback.tried = int(efforts.size());
    if (efforts.empty())
        return;
    for (int Effort::*figure : {&Effort::tries, &Effort::seconds, &Effort::undos, &Effort::hints}) {
        std::ranges::sort(efforts, {}, figure);
        feedback.usual.*figure =
            (efforts[(efforts.size() - 1) / 2]->*figure + efforts[efforts.size() / 2]->*figure + 1) / 2;
    }
    for (Heat Effort::*heat : {&Effort::caught, &Effort::gaveUp})
        for (const Effort* effort : efforts)
            for (const auto& [spot, times] : effort->*heat)
                if (hasSpot(level, spot))
                    (feedback.usual.*heat)[spot] += times;
}

QString pathOfReport(qint32 player)
{
    return pathOf(Folder::Reports) + QString("/%1.json").arg(player);
}

} // namespace

bool isAbout(const Report& report, const DigestedOutline& pack)
{
    // The level that a player was stuck on is the one that its author changes, so its name counts too.
    return areEditions(report.pack, pack) || areMostlyAlike(report.pack, pack) ||
           (report.pack.isNamesakeOf(pack) &&
            2 * levelsShared(report.pack, pack, Likeness::InPlayOrName) > std::ssize(report.pack.levels));
}

std::vector<Report> newestAmong(std::vector<Report> reports)
{
    std::ranges::stable_sort(reports, std::less(), &Report::sent);
    std::map<qint32, int> left;
    for (const Report& report : reports)
        ++left[report.player];
    std::vector<Report> newest;
    for (Report& report : reports)
        if (--left[report.player] == 0)
            newest.push_back(std::move(report));
    return newest;
}

Feedback feedbackOn(const Pack& pack, std::vector<Report> reports, const IsCancelled& isCancelled)
{
    const DigestedOutline outline = reports.empty() ? DigestedOutline() : digested(outlineOf(pack));
    std::erase_if(reports, [&](const Report& report) { return !isAbout(report, outline); });
    Feedback feedback{newestAmong(std::move(reports)), {}};
    feedback.levels.resize(feedback.reports.empty() ? 0 : pack.size());

    for (const Report& report : feedback.reports) {
        const Changes changes = changesBetween(report.pack, outline);
        for (int index = 0; index < pack.size(); ++index) {
            const auto effort = report.efforts.find(changes.forerunners[index].value_or(-1));
            if (effort != report.efforts.end())
                feedback.levels[index].showings.push_back({report.player, report.playerName, effort->second,
                                                           std::ranges::count(changes.changed, index) > 0
                                                               ? Showing::Outcome::Changed
                                                               : Showing::Outcome::NotWon});
        }
    }
    for (int index = 0; LevelFeedback & level : feedback.levels) {
        verify(level.showings, pack.entries[index].level(), isCancelled);
        sumUp(level, pack.entries[index++].level());
    }
    return feedback;
}

std::vector<Report> keptReports()
{
    std::vector<Report> reports;
    for (const QFileInfo& file : QDir(pathOf(Folder::Reports)).entryInfoList({"*.json"}, QDir::Files))
        if (const Result<Report> report = files::loadJson(file.filePath(), files::readReport))
            reports.push_back(*report);
    return reports;
}

std::optional<Failure> keep(const Report& report)
{
    const QString path = pathOfReport(report.player);
    const Result<Report> kept = files::loadJson(path, files::readReport);
    if (kept ? kept->sent > report.sent : kept.failure().cause == Failure::Cause::NewerVersion)
        return std::nullopt;
    createdPathOf(Folder::Reports);
    return files::saveReadable(path, files::serialize(report));
}

std::optional<Failure> forgetReportOf(qint32 player)
{
    QFile file(pathOfReport(player));
    return file.remove() || !file.exists()
               ? std::nullopt
               : std::optional(files::inFile(file.fileName(), {file.errorString()}));
}

} // namespace puertas::packs
