#include "model/packs/judging.h"

#include "model/core/tr.h"
#include "model/halloween/outing.h"
#include "model/halloween/streetreview.h"
#include "model/jobs/steppedjob.h"
#include "model/rules/core/overloaded.h"
#include "model/rules/snake/history.h"
#include "model/rules/snake/solver/fairdeal.h"
#include "model/rules/tower/route.h"
#include "model/rules/tower/tick.h"
#include "model/snake/analysis/demands.h"
#include "model/snake/analysis/review.h"
#include "model/snake/map.h"
#include "model/tower/tower.h"
#include "model/tower/towerdifficulty.h"

namespace puertas::packs {
namespace {

Judgement judgeKind(const snake::Map& map, const IsCancelled& isCancelled)
{
    const snake::Map dealt = dealToJudge(map, 0, isCancelled);
    return judgementOf(snake::solve(dealt, isCancelled), *dealt.seed);
}

Judgement judgeKind(const tower::Tower& tower, const IsCancelled&)
{
    return {Verdict::Winnable, tower::parOf(tower)};
}

Judgement judgeKind(const halloween::Street& street, const IsCancelled& isCancelled)
{
    const halloween::Haul best = bestHaul(street, isCancelled);
    return {.verdict = best.verdict(), .par = best.candy, .haul = best};
}

} // namespace

Judgement judge(const Level& level, const IsCancelled& isCancelled)
{
    if (hasErrors(problemsOf(level)))
        return {};
    return std::visit([&](const auto& kind) { return judgeKind(kind, isCancelled); }, level);
}

Judgement judgementOf(const snake::Solution& best, Seed seed)
{
    return {.verdict = best.verdict, .par = best.par(), .seed = seed, .solution = best};
}

Difficulty difficultyOf(const Level& level, const Judgement& judgement, const IsCancelled& isCancelled)
{
    const auto ofMap = [&](const snake::Map& map) {
        return demandsOf(snake::Board(*snake::deal(map, judgement.seed)), judgement.solution.moves,
                         isCancelled)
            .difficulty();
    };
    return std::visit(
        Overloaded{ofMap, [&](const tower::Tower& tower) { return difficultyOf(tower, isCancelled); },
                   [&](const halloween::Street& street) { return difficultyOf(street, judgement.haul); }},
        level);
}

Judgement scored(const Level& level, Judgement judgement, const IsCancelled& isCancelled)
{
    if (judgement.verdict == Verdict::Winnable && !judgement.difficulty)
        judgement.difficulty = difficultyOf(level, judgement, isCancelled).score();
    return judgement;
}

Judgement reviewed(const Level& level, Judgement judgement, const IsCancelled& isCancelled)
{
    judgement = scored(level, std::move(judgement), isCancelled);
    const auto* map = std::get_if<snake::Map>(&level);
    if (!map || judgement.verdict != Verdict::Winnable)
        return judgement;
    const snake::Review review(*snake::deal(*map, judgement.seed), judgement.solution,
                               snake::Review::Scope::PartsWithRoles);
    snake::Review::Findings findings = finished(review, isCancelled).findings();
    // What chance places is not the designer's to remove.
    std::erase_if(findings.parts,
                  [map](const snake::PartFinding& finding) { return map->isEmptyAt(finding.part.at()); });
    judgement.idleParts = findings.count(snake::Role::Idle);
    return judgement;
}

Result<Replay> solutionOf(const Level& level, const IsCancelled& isCancelled)
{
    if (const std::optional<Failure> errors = whyUnplayable(level))
        return *errors;
    const Judgement judgement = judge(level, isCancelled);
    if (judgement.verdict != Verdict::Winnable)
        return Failure{judgement.verdict == Verdict::Unknown ? Tr::tr("No se encontró una forma de ganar.")
                                                             : Tr::tr("No se puede ganar.")};
    const auto ofTower = [](const tower::Tower& tower) -> Replay {
        const tower::Route route = fastestRoute(tower, tower::Mario);
        tower::Setup setup = dealAsDesigned(tower, 0);
        setup.isSolo = true;
        setup.items = {};
        return tower::Recording{setup, route.ticks, inputsAlong(route, tower, tower::Mario)};
    };
    return std::visit(
        Overloaded{[&](const snake::Map& map) -> Replay {
                       return snake::Recording{*snake::deal(map, judgement.seed), judgement.solution.moves};
                   },
                   [&](const halloween::Street& street) -> Replay {
                       return halloween::Recording{inputsOf(judgement.haul.steps), street};
                   },
                   ofTower},
        level);
}

snake::Map dealToJudge(const snake::Map& map, Seed seed, const IsCancelled& isCancelled)
{
    const Result<snake::Map> fair =
        dependsOnSeed(map) ? snake::fairDeal(map, seed, isCancelled) : Result<snake::Map>();
    return fair ? *fair : *snake::deal(map, map.seed.value_or(seed));
}

Result<snake::Map> dealToPlay(const snake::Map& map, Seed seed, const IsCancelled& isCancelled)
{
    Result<snake::Map> fair = snake::fairDeal(map, seed, isCancelled);
    if (fair)
        return fair;
    // Dealing gives up on a search sooner than the judge does, and the judge has the last word.
    const Judgement judgement = judge(map, isCancelled);
    return judgement.verdict == Verdict::Winnable ? snake::deal(map, judgement.seed) : fair;
}

std::vector<int> spikesAmong(const std::vector<std::optional<int>>& difficulties)
{
    constexpr int steepest = 30;
    std::vector<int> known;
    for (int index = 0; index < std::ssize(difficulties); ++index)
        if (difficulties[index])
            known.push_back(index);
    std::vector<int> spikes;
    for (int i = 0; i + 1 < std::ssize(known); ++i) { // The last is meant to be a climax.
        const auto standsAbove = [&](int other) {
            return other < 0 || *difficulties[known[i]] > *difficulties[known[other]] + steepest;
        };
        if (standsAbove(i - 1) && standsAbove(i + 1))
            spikes.push_back(known[i]);
    }
    return spikes;
}

QStringList flawsOf(const Pack& pack, const IsCancelled& isCancelled)
{
    QStringList flaws;
    for (int index = 0; index < pack.size() && !isCancelled(); ++index) {
        const Level& level = pack.entries[index].level();
        if (const auto errors = whyUnplayable(level))
            flaws << aboutLevel(index, errors->message.section('\n', 0, 0));
        else if (judge(level, isCancelled).verdict == Verdict::Unwinnable)
            flaws << aboutLevel(index, Tr::tr("No se puede ganar."));
    }
    return flaws;
}

RunResult resultOf(const Replay& replay, const IsCancelled& isCancelled)
{
    using End = RunResult::End;
    const auto ofNight = [](const halloween::Recording& night) {
        const int haul = night.street ? halloween::Outing(night).state().haul() : 0;
        return RunResult{haul > 0 ? End::Won : End::Unfinished, haul};
    };
    const auto ofRace = [&](const tower::Recording& race) {
        const tower::RaceState last = rerun(race, [&](const tower::RaceState&) { return !isCancelled(); });
        return RunResult{last.outcome ? End::Won : End::Unfinished, last.tick};
    };
    const auto ofMission = [&](const snake::Recording& mission) {
        const snake::State last = snake::History(mission, isCancelled).last();
        const snake::Status status = last.situation.status;
        return RunResult{status == snake::Status::Won        ? End::Won
                         : status == snake::Status::Captured ? End::Lost
                                                             : End::Unfinished,
                         last.turn};
    };
    return std::visit(Overloaded{ofNight, ofRace, ofMission}, replay);
}

} // namespace puertas::packs
