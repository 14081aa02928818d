#pragma once

#include "editor/document/document.h"
#include "model/jobs/backgroundjob.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/rules/tower/route.h"

namespace puertas::editor {

/// Races a document's tower after each edit, off the UI thread. An edit empties its findings at once.
class TowerAnalysis : public QObject {
    Q_OBJECT

public:
    struct Layout {
        tower::PerPlayer<tower::Route> routes;
        std::vector<DoorRef> unreached; ///< The doors that nothing leads to.
    };
    struct Findings {
        std::optional<Layout> layout;
        std::optional<tower::RaceTally> tally;   ///< It comes later.
        std::optional<int> percentByTricks = {}; ///< Only for a tower that has any.
        std::optional<int> percentBySkill;       ///< And this last.
    };

    explicit TowerAnalysis(const Document& document);

    const Findings& findings() const { return m_findings; }

signals:
    void changed();

private:
    void restart();
    void tally();
    void weighLuck();
    void weighTricks();

    const Document& m_document;
    Findings m_findings;
    BackgroundJob m_job;
};

} // namespace puertas::editor
