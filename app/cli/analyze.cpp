#include "app/cli/commands.h"
#include "app/cli/levelreport.h"
#include "model/advice/advisor.h"
#include "model/advice/packorder.h"
#include "model/core/tr.h"
#include "model/halloween/streetreview.h"
#include "model/jobs/steppedjob.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/snake/analysis/pitfalls.h"
#include "model/snake/analysis/review.h"
#include "model/snake/map.h"
#include "model/tower/tower.h"
#include "resources/language/racewording.h"
#include "resources/language/wording.h"

#include <QJsonArray>

namespace puertas::cli {
namespace {

using files::ObjectText;

/// What the analysis adds to a report, both ways.
struct Addendum {
    ObjectText json;
    QStringList lines = {};
    std::optional<int> difficulty = {};
    std::optional<advice::Aim> aim = {}; ///< Of the suggestions that the level calls for unasked.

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

void analyzeKind(Addendum& out, const snake::Map& map, const packs::Judgement& judgement,
                 const IsCancelled& isCancelled)
{
    const snake::Map dealt = *snake::deal(map, judgement.seed);
    const snake::Solution& best = judgement.solution;
    const snake::Review::Findings findings = finished(snake::Review(dealt, best), isCancelled).findings();

    if (best.isWinnable()) {
        const snake::Pitfalls pitfalls = findPitfalls(snake::Board(dealt), best.moves, isCancelled);
        out.json.add("needsPlan", pitfalls.needsPlan())
            .add("percentLost", pitfalls.percentLost)
            .add("turnsAway", pitfalls.turnsAway)
            .add("percentFatal", pitfalls.percentFatal);
    }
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
}

void analyzeKind(Addendum& out, const tower::Tower& tower, const packs::Judgement&, const IsCancelled&)
{
    const tower::RaceTally tally = tallyRaces(tower, tower::RaceTally::usualRaces);
    if (tally.favoured())
        out.aim = {advice::Aim::Kind::Tighter};
    out.json.add("races", tally.races)
        .add("wins", QJsonArray{tally.wins[tower::Mario], tally.wins[tower::Luigi]})
        .add("medianTicks", tally.medianTicks);
    const int bySkill = percentWonBySkill(tower, tower::RaceTally::usualRaces);
    out.json.add("percentBySkill", bySkill);
    out.lines << describe(tally) << describeSkill(bySkill);
}

void analyzeKind(Addendum& out, const halloween::Street& street, const packs::Judgement&,
                 const IsCancelled& isCancelled)
{
    const halloween::StreetReview::Findings findings =
        finished(halloween::StreetReview(street), isCancelled).findings();
    QJsonArray idleRooms;
    for (const Cell room : findings.idleRooms)
        idleRooms.append(files::toJson(room));
    out.json.add("greedy", findings.greedy)
        .add("withoutRolo", findings.withoutRolo ? findings.withoutRolo->candy : QJsonValue())
        .add("idleWardrobes", idleRooms);
    out.lines << describe(findings);
}

void addSuggestions(Addendum& out, const LevelReport& report, advice::Aim aim, const IsCancelled& isCancelled)
{
    const advice::Advisor advisor(report.level(), report.judgement(), aim);
    out.addList("suggestions", finished(advisor, isCancelled).suggestions(),
                [](const advice::Suggestion& suggestion) {
                    const QString edit = suggestion.tweak.describe();
                    ObjectText object;
                    object.add("edit", edit)
                        .add("par", suggestion.appraisal.judgement.par)
                        .add("difficulty", suggestion.appraisal.difficulty());
                    if (suggestion.isGentlest)
                        object.add("gentlest", true);
                    return std::pair(object, edit + ". " + suggestion.outcome() + '.');
                });
}

Addendum analysisOf(const LevelReport& report, std::optional<advice::Aim> aim, const IsCancelled& isCancelled)
{
    Addendum out{report.json()};
    const packs::Judgement& judgement = report.judgement();
    if (judgement.verdict == Verdict::Winnable) {
        const Difficulty difficulty = packs::difficultyOf(report.level(), judgement, isCancelled);
        out.difficulty = difficulty.score();
        out.json.add("difficulty", difficulty.score())
            .add("reasons", QJsonArray::fromStringList(difficulty.reasons()));
        out.lines << difficulty.headline() << difficulty.reasons();
    } else {
        out.json.add("difficulty", {});
    }
    if (judgement.verdict == Verdict::Invalid) {
        out.json.add("pieces", QJsonArray());
        return out;
    }

    std::visit([&](const auto& kind) { analyzeKind(out, kind, judgement, isCancelled); }, report.level());
    if (judgement.verdict == Verdict::Unwinnable)
        addSuggestions(out, report, {advice::Aim::Kind::Repair}, isCancelled);
    else if (judgement.verdict == Verdict::Winnable && (aim || out.aim))
        addSuggestions(out, report, aim ? *aim : *out.aim, isCancelled);
    return out;
}

/// Is told of each level in turn, and adds a pack's better order to its last.
class OrderKeeper {
public:
    void note(const NamedLevel& subject, Addendum& out)
    {
        if (!subject.pack)
            return;
        m_difficulties.push_back(out.difficulty);
        if (std::ssize(m_difficulties) < subject.pack->size())
            return;
        if (const auto order = advice::betterOrderOf(*subject.pack, std::exchange(m_difficulties, {}))) {
            QJsonArray numbers;
            for (const int index : *order)
                numbers.append(index + 1);
            out.json.add("order", numbers);
            out.lines << advice::describe(*order);
        }
    }

private:
    std::vector<std::optional<int>> m_difficulties;
};

} // namespace

Exit execute(const Analyze& request)
{
    OrderKeeper orders;
    return reportOnLevels(
        request.paths, request.seed, [&](const LevelReport& report, const IsCancelled& isCancelled) {
            return [&request, &orders, report, out = analysisOf(report, request.aim, isCancelled)]() mutable {
                orders.note(report.subject(), out);
                if (request.asJson)
                    return print(out.json.inOneLine());
                report.printAsText();
                for (const QString& line : out.lines)
                    report.printLine(line);
            };
        });
}

} // namespace puertas::cli
