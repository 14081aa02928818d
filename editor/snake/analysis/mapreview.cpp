#include "editor/snake/analysis/mapreview.h"

namespace puertas::editor {

MapReview::MapReview(Document& document, const MapAnalysis& analysis)
    : m_document(document), m_analysis(analysis)
{
    connect(&analysis, &MapAnalysis::changed, this, &MapReview::follow);
}

void MapReview::follow()
{
    const MapAnalysis::Findings& found = m_analysis.findings();
    if (!found.solved) {
        m_isPreviewing = false;
        m_tidying.cancel();
        m_reviewing.start({}); // First, since its findings are about a deal that is gone.
        m_advising.start({});
    } else if (!m_reviewing.task()) {
        const snake::Solution& best = found.solved->solution;
        m_reviewing.start(snake::Review(*found.dealt, best, snake::Review::Scope::PartsWithRoles));
        if (best.verdict == Verdict::Unwinnable)
            m_advising.start(snake::Advisor(seededMap(), best, snake::Aim::Winnable));
    }
}

Map MapReview::seededMap() const
{
    Map map = m_document.as<Map>();
    map.seed = m_analysis.seed();
    return map;
}

bool MapReview::isWinnable() const
{
    return m_analysis.findings().solved && m_analysis.findings().solved->solution.isWinnable();
}

const snake::PartFinding* MapReview::findingAt(Cell cell) const
{
    if (!findings())
        return nullptr;
    const auto& parts = findings()->parts;
    const auto found =
        std::ranges::find_if(parts, [cell](const auto& finding) { return finding.part.isOnAnyOf({cell}); });
    return found == parts.end() ? nullptr : &*found;
}

int MapReview::percentDone() const
{
    const auto percentOf = [](const auto& task) {
        return 100 * task.stepsTaken() / (task.stepsTaken() + task.stepsLeft());
    };
    return m_reviewing.isUnfinished()  ? percentOf(*m_reviewing.task())
           : m_advising.isUnfinished() ? percentOf(*m_advising.task())
                                       : 0;
}

void MapReview::stop()
{
    m_tidying.cancel();
    m_reviewing.stop();
    m_advising.stop();
}

void MapReview::resume()
{
    m_reviewing.resume();
    m_advising.resume();
}

void MapReview::suggest(snake::Aim aim)
{
    dropPreview();
    m_advising.start(snake::Advisor(seededMap(), m_analysis.findings().solved->solution, aim));
}

Map MapReview::mapWith(const snake::Suggestion& suggestion) const
{
    Map map = m_document.as<Map>();
    suggestion.tweak.apply(map);
    return map;
}

void MapReview::preview(const snake::Suggestion& suggestion)
{
    m_isPreviewing = m_document.preview<Map>([&](Map& map) {
        suggestion.tweak.apply(map);
        return Selection(Area::around(suggestion.tweak.cells));
    });
}

void MapReview::dropPreview()
{
    if (std::exchange(m_isPreviewing, false))
        m_document.dropPreview();
}

void MapReview::apply(const snake::Suggestion& suggestion)
{
    const snake::Tweak tweak = suggestion.tweak; // The edit forgets the suggestion.
    m_document.edit<Map>(tweak.describe, tweak.apply);
}

void MapReview::removeIdleParts()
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
