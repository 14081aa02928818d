#include "editor/snake/analysis/mapanalysis.h"

#include "model/core/qtbridge.h"
#include "model/packs/judging.h"
#include "model/rules/snake/turn.h"
#include "model/snake/analysis/routine.h"
#include "model/snake/map.h"

namespace puertas::editor {
namespace {

constexpr int heatTurns = 400;
constexpr int routineTurns = 100;
constexpr int talliedDeals = 100;

} // namespace

MapAnalysis::MapAnalysis(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, &MapAnalysis::restart);
    restart();
}

bool MapAnalysis::variesByPlay() const
{
    const Map& map = m_document.as<Map>();
    return !map.seed && snake::dependsOnSeed(map);
}

void MapAnalysis::previewAnotherDeal()
{
    m_seed = freshSeed();
    restart();
}

void MapAnalysis::restart()
{
    m_job.cancel();
    m_findings = {};
    emit changed();
    if (hasErrors(m_document.problems()))
        return;

    const Map& map = m_document.as<Map>();
    m_seed = map.seed.value_or(m_seed);
    const auto deal = [map, seed = m_seed](const IsCancelled& isCancelled) {
        return packs::dealToJudge(map, seed, isCancelled);
    };
    m_job.start(deal, [this](const Map& dealt) {
        m_seed = *dealt.seed;
        m_findings.dealt = dealt;
        solveDeal();
        emit changed();
    });
}

void MapAnalysis::solveDeal()
{
    const auto solve = [dealt = *m_findings.dealt](const IsCancelled& isCancelled) {
        const auto history = std::make_shared<snake::History>(dealt);
        const snake::Board& board = history->board();
        const snake::Solution solution = packs::judge(dealt, isCancelled).solution;
        history->appendAll(solution.moves);
        std::vector<snake::State> routine;
        for (int turn = 0; turn <= routineTurns && !solution.isWinnable(); ++turn)
            routine.push_back(turn == 0 ? routineStart(board) : routineAfter(board, routine.back()));
        return Solved{solution,
                      history,
                      routine,
                      trackOf(board, solution.moves),
                      wayOf(board, solution.moves),
                      sightHeat(board, heatTurns)};
    };
    m_job.start(solve, [this](const Solved& solved) {
        m_findings.solved = solved;
        if (variesByPlay())
            tally();
        emit changed();
    });
}

void MapAnalysis::tally()
{
    const auto sample = [map = m_document.as<Map>()](const IsCancelled& isCancelled) {
        return snake::tallyDeals(map, talliedDeals, isCancelled);
    };
    m_job.start(sample, [this](const snake::DealTally& tally) {
        m_findings.tally = tally;
        emit changed();
    });
}

} // namespace puertas::editor
