#include "editor/tower/analysis/toweranalysis.h"

namespace puertas::editor {

TowerAnalysis::TowerAnalysis(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, &TowerAnalysis::restart);
    restart();
}

void TowerAnalysis::restart()
{
    m_job.cancel();
    m_findings = {};
    emit changed();
    if (hasErrors(m_document.problems()))
        return;

    const auto trace = [tower = m_document.as<tower::Tower>()](const IsCancelled&) {
        return Layout{{fastestRoute(tower, tower::Mario), fastestRoute(tower, tower::Luigi)},
                      doorsNothingLeadsTo(tower)};
    };
    m_job.start(trace, [this](const Layout& layout) {
        m_findings.layout = layout;
        tally();
        emit changed();
    });
}

void TowerAnalysis::tally()
{
    const auto race = [tower = m_document.as<tower::Tower>()](const IsCancelled& isCancelled) {
        return tallyRaces(tower, tower::RaceTally::usualRaces, isCancelled);
    };
    m_job.start(race, [this](const tower::RaceTally& tally) {
        m_findings.tally = tally;
        weighLuck();
        emit changed();
    });
}

void TowerAnalysis::weighLuck()
{
    const auto race = [tower = m_document.as<tower::Tower>()](const IsCancelled& isCancelled) {
        return percentWonBySkill(tower, tower::RaceTally::usualRaces, isCancelled);
    };
    m_job.start(race, [this](int percent) {
        m_findings.percentBySkill = percent;
        if (m_document.as<tower::Tower>().hasTricks())
            weighTricks();
        emit changed();
    });
}

void TowerAnalysis::weighTricks()
{
    const auto race = [tower = m_document.as<tower::Tower>()](const IsCancelled& isCancelled) {
        return percentWonByTricks(tower, tower::RaceTally::usualRaces, isCancelled);
    };
    m_job.start(race, [this](int percent) {
        m_findings.percentByTricks = percent;
        emit changed();
    });
}

} // namespace puertas::editor
