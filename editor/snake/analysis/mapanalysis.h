#pragma once

#include "editor/document/document.h"
#include "editor/snake/edits/mapedits.h"
#include "model/core/qtbridge.h"
#include "model/jobs/backgroundjob.h"
#include "model/rules/snake/history.h"
#include "model/rules/snake/solver/fairdeal.h"
#include "model/rules/snake/solver/solver.h"
#include "model/snake/map.h"

namespace puertas::editor {

/// Deals and solves a document's map after each edit, off the UI thread. An edit empties its findings at
/// once, and they come back one by one, in the order of their members.
class MapAnalysis : public QObject {
    Q_OBJECT

public:
    struct Solved {
        snake::Solution solution;
        std::shared_ptr<const snake::History> history; ///< Of the solution; no moves if there is none.
        std::vector<snake::State> routine;             ///< Turn by turn, if there is none.
        std::vector<Cell> track;                       ///< As it is drawn.
        std::vector<Cell> way;                         ///< Snake's cell after each turn.
        Grid<int> heat;

        // The turns that can be shown: the solution's, or else the routine's.
        int lastTurn() const { return routine.empty() ? history->length() : int(routine.size()) - 1; }
        snake::State stateAt(int turn) const
        {
            return routine.empty() ? history->stateAt(turn) : routine[turn];
        }
    };
    struct Findings {
        std::optional<Map> dealt;
        std::optional<Solved> solved;
        std::optional<snake::DealTally> tally; ///< Only where each play gets another deal.
    };

    explicit MapAnalysis(const Document& document);

    const Findings& findings() const { return m_findings; }
    /// Whether the map has no seed, and chance plays a part in it.
    bool variesByPlay() const;
    /// That of the deal being previewed. It stays from edit to edit for as long as its deal is fair.
    Seed seed() const { return m_seed; }
    void previewAnotherDeal();

signals:
    void changed();

private:
    void restart();
    void solveDeal();
    void tally();

    const Document& m_document;
    Seed m_seed = freshSeed();
    Findings m_findings;
    BackgroundJob m_job;
};

} // namespace puertas::editor
