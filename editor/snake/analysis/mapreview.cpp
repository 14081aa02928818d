#include "editor/snake/analysis/mapreview.h"

namespace puertas::editor {

MapReview::MapReview(Document& document, const MapAnalysis& analysis) : Advice(document), m_analysis(analysis)
{
    connect(&analysis, &MapAnalysis::changed, this, &MapReview::follow);
    connect(this, &MapReview::reviewChanged, this, &Advice::changed);
}

void MapReview::follow()
{
    const MapAnalysis::Findings& found = m_analysis.findings();
    if (!found.solved) {
        m_tidying.cancel();
        m_reviewing.start({}); // First, since its findings are about a deal that is gone.
        forget();
    } else if (!m_reviewing.task()) {
        const snake::Solution& best = found.solved->solution;
        m_reviewing.start(snake::Review(*found.dealt, best, snake::Review::Scope::PartsWithRoles));
        take(packs::judgementOf(best, *found.dealt->seed));
    }
}

Map MapReview::seededMap() const
{
    Map map = m_document.as<Map>();
    map.seed = m_analysis.seed();
    return map;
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

void MapReview::stop()
{
    m_tidying.cancel();
    m_reviewing.stop();
    Advice::stop();
}

void MapReview::resume()
{
    m_reviewing.resume();
    Advice::resume();
}

void MapReview::removeIdleParts()
{
    const auto remove = [this](const std::vector<snake::Part>& spare) {
        m_document.edit<Map>([] { return tr("Quitar lo que sobra"); },
                             [&](Map& map) {
                                 for (const snake::Part& part : spare)
                                     map = without(map, part);
                             });
        //: All: after the idle pieces were removed. %n is how many there were.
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
