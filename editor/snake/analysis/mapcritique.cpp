#include "editor/snake/analysis/mapcritique.h"

namespace puertas::editor {

MapCritique::MapCritique(Document& document, const MapAnalysis& analysis)
    : m_document(document), m_analysis(analysis)
{
    connect(&analysis, &MapAnalysis::changed, this, &MapCritique::follow);
}

void MapCritique::follow()
{
    const MapAnalysis::Findings& found = m_analysis.findings();
    if (!found.study) {
        m_isPreviewing = false;
        m_tidying.cancel();
        m_review.start({}); // First, since its findings are about a deal that is gone.
        m_advice.start({});
    } else if (!m_review.task()) {
        const snake::Solution& best = found.study->solution;
        m_review.start(snake::Review(*found.dealt, best, snake::Review::Scope::PartsWithRoles));
        if (best.verdict == Verdict::Unwinnable)
            m_advice.start(snake::Advisor(seededMap(), best, snake::Aim::Winnable));
    }
}

Map MapCritique::seededMap() const
{
    Map map = m_document.as<Map>();
    map.seed = m_analysis.seed();
    return map;
}

bool MapCritique::isWinnable() const
{
    return m_analysis.findings().study && m_analysis.findings().study->solution.isWinnable();
}

const snake::PartFinding* MapCritique::findingAt(Cell cell) const
{
    if (!findings())
        return nullptr;
    const auto& parts = findings()->parts;
    const auto found =
        std::ranges::find_if(parts, [cell](const auto& finding) { return finding.part.isOnAnyOf({cell}); });
    return found == parts.end() ? nullptr : &*found;
}

int MapCritique::percentDone() const
{
    const auto percentOf = [](const auto& task) {
        return 100 * task.stepsTaken() / (task.stepsTaken() + task.stepsLeft());
    };
    return m_review.isUnfinished()   ? percentOf(*m_review.task())
           : m_advice.isUnfinished() ? percentOf(*m_advice.task())
                                     : 0;
}

void MapCritique::stop()
{
    m_tidying.cancel();
    m_review.stop();
    m_advice.stop();
}

void MapCritique::resume()
{
    m_review.resume();
    m_advice.resume();
}

void MapCritique::suggest(snake::Aim aim)
{
    dropPreview();
    m_advice.start(snake::Advisor(seededMap(), m_analysis.findings().study->solution, aim));
}

Map MapCritique::mapWith(const snake::Suggestion& suggestion) const
{
    Map map = m_document.as<Map>();
    suggestion.tweak.apply(map);
    return map;
}

void MapCritique::preview(const snake::Suggestion& suggestion)
{
    m_isPreviewing = m_document.preview<Map>([&](Map& map) {
        suggestion.tweak.apply(map);
        return Selection(Area::around(suggestion.tweak.cells));
    });
}

void MapCritique::dropPreview()
{
    if (std::exchange(m_isPreviewing, false))
        m_document.dropPreview();
}

void MapCritique::apply(const snake::Suggestion& suggestion)
{
    const snake::Tweak tweak = suggestion.tweak; // The edit forgets the suggestion.
    m_document.edit<Map>(tweak.describe, tweak.apply);
}

void MapCritique::removeIdleParts()
{
    const auto remove = [this](const std::vector<snake::Part>& spare) {
        m_document.edit<Map>([] { return tr("Quitar lo que sobra"); },
                             [&](Map& map) {
                                 for (const snake::Part& part : spare)
                                     map = without(map, part);
                             });
        emit remarked(spare.empty()
                          ? tr("No hay piezas dibujadas que sobren.")
                          : tr("Se fue %n pieza(s), y el par sigue igual.", nullptr, int(spare.size())));
        emit reviewChanged();
    };
    if (!isWinnable())
        return emit remarked(tr("Primero el mapa se tiene que poder ganar."));
    m_tidying.start(
        [map = seededMap()](const IsCancelled& isCancelled) { return sparePartsOf(map, isCancelled); },
        remove);
    emit reviewChanged();
}

} // namespace puertas::editor
