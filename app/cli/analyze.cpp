#include "app/cli/commands.h"
#include "app/cli/levelreport.h"
#include "model/core/tr.h"
#include "model/jobs/steppedjob.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/snake/analysis/review.h"
#include "model/snake/map.h"
#include "model/tower/tower.h"
#include "resources/language/wording.h"

#include "model/halloween/streetreview.h"
#include "resources/language/racewording.h"
#include <QJsonArray>

namespace puertas::cli {
namespace {

using files::ObjectText;

/// What the analysis adds to a report, both ways.
struct Addendum {
    ObjectText json;
    QStringList lines = {};

    /// `write` gives each element's object and its sentence.
    template <typename List, typename Write>
    void addList(const QString& key, const List& list, Write write)
    {
        QByteArrayList objects;
        for (const auto& element : list) {
            const auto [object, sentence] = write(element);
            objects << object.inOneLine();
            if (!sentence.isEmpty())
                lines << sentence;
        }
        json.addText(key, '[' + objects.join(", ") + ']');
    }
};

void addDifficulty(Addendum& out, const std::optional<snake::Difficulty>& difficulty)
{
    out.json.add("difficulty", difficulty ? difficulty->score() : QJsonValue());
    if (!difficulty)
        return;
    out.json.add("needsPlan", difficulty->needsPlan())
        .add("percentLost", difficulty->percentLost[1])
        .add("turnsAway", difficulty->turnsAway)
        .add("percentFatal", difficulty->percentFatal);
    out.lines << snake::headlineFor(*difficulty) << snake::reasonsFor(*difficulty);
}

void analyzeKind(Addendum& out, snake::Map map, const LevelReport& report, const Analyze& request)
{
    map.seed = report.judgement().seed;
    const snake::Map dealt = *snake::deal(map, *map.seed);
    const snake::Solution& best = report.judgement().solution;
    const snake::Review::Findings findings = finished(snake::Review(dealt, best)).findings();

    addDifficulty(out, findings.difficulty);
    out.addList("pieces", findings.parts, [&](const snake::PartFinding& finding) {
        ObjectText piece;
        piece.add("kind", snake::partNames[finding.part.kind])
            .add("at", files::toJson(finding.part.at()))
            .add("verdictWithout", verdictNames[finding.verdictWithout])
            .add("parWithout",
                 finding.verdictWithout == Verdict::Winnable ? finding.parWithout : QJsonValue())
            .add("role", best.isWinnable() ? snake::roleNames[finding.role] : QJsonValue());
        return std::pair(piece, best.isWinnable() ? displayName(finding.part) + ". " + describe(finding)
                                                  : QString());
    });
    out.addList("shortcuts", findings.shortcuts, [](const snake::Shortcut& shortcut) {
        const snake::Solution& way = shortcut.solution;
        return std::pair(ObjectText()
                             .add("avoids", files::toJson(shortcut.mark))
                             .add("verdict", verdictNames[way.verdict])
                             .add("solution", way.isWinnable() ? snake::toText(way.moves) : QJsonValue()),
                         describe(shortcut));
    });
    if (findings.sideGoal) {
        out.json.add("sideGoal", verdictNames[findings.sideGoal->verdict]);
        out.lines << describeSideGoal(*findings.sideGoal);
    }
    if (findings.reach) {
        out.json.add("missedGoal", files::toJson(findings.reach->missedGoal));
        out.lines << describeMissedGoal(dealt, *findings.reach);
    }

    if (const auto aim = best.isWinnable() ? request.aim
                         : findings.reach  ? std::optional(snake::Aim::Winnable)
                                           : std::nullopt) {
        out.addList("suggestions", finished(snake::Advisor(map, best, *aim)).suggestions(),
                    [](const snake::Suggestion& suggestion) {
                        const QString edit = suggestion.tweak.describe();
                        return std::pair(ObjectText()
                                             .add("edit", edit)
                                             .add("par", suggestion.par)
                                             .add("difficulty", suggestion.difficulty),
                                         edit + ". " + outcomeOf(suggestion) + '.');
                    });
    }
}

void analyzeKind(Addendum& out, const tower::Tower& tower, const LevelReport&, const Analyze&)
{
    const tower::RaceTally tally = tallyRaces(tower, tower::RaceTally::usualRaces);
    out.json.add("races", tally.races)
        .add("wins", QJsonArray{tally.wins[tower::Mario], tally.wins[tower::Luigi]})
        .add("medianTicks", tally.medianTicks);
    const int bySkill = percentWonBySkill(tower, tower::RaceTally::usualRaces);
    out.json.add("percentBySkill", bySkill);
    out.lines << describe(tally) << describeSkill(bySkill);
}

void analyzeKind(Addendum& out, const halloween::Street& street, const LevelReport&, const Analyze&)
{
    const halloween::StreetReview::Findings findings = finished(halloween::StreetReview(street)).findings();
    QJsonArray idleRooms;
    for (const Cell room : findings.idleRooms)
        idleRooms.append(files::toJson(room));
    out.json.add("greedy", findings.greedy)
        .add("withoutRolo", findings.withoutRolo ? findings.withoutRolo->candy : QJsonValue())
        .add("idleWardrobes", idleRooms);
    out.lines << describe(findings);
}

} // namespace

Exit execute(const Analyze& request)
{
    return reportOnLevels(request.paths, request.seed, [&](const LevelReport& report) {
        Addendum out{report.json()};
        if (report.judgement().verdict == Verdict::Invalid)
            out.json.add("difficulty", {}).add("pieces", QJsonArray());
        else
            std::visit([&](const auto& kind) { analyzeKind(out, kind, report, request); }, report.level());
        if (request.asJson)
            return print(out.json.inOneLine());
        report.printAsText();
        for (const QString& line : out.lines)
            report.printLine(line);
    });
}

} // namespace puertas::cli
