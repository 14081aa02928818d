#include "editor/snake/analysis/mapoverlay.h"

#include "model/snake/character.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/proppainting.h"
#include "resources/drawing/sprites.h"

#include <map>

namespace puertas::editor {
namespace {

void paintHeat(QPainter& painter, const Grid<int>& heat)
{
    int hottest = 1;
    for (const Cell cell : heat.area().cells())
        hottest = std::max(hottest, heat[cell]);
    // The root keeps the cells that are always seen from fading the others out.
    paintTint(painter, heat.area(), [&](Cell cell) {
        return qRgba(255, 120, 30, qRound(170 * std::sqrt(qreal(heat[cell]) / hottest)));
    });
}

/// A trip through a duct is an arc, so that it does not look like a walk through walls.
QPolygonF hopBetween(QPointF from, QPointF to)
{
    constexpr int stretches = 16;
    const QLineF across = QLineF(from, to).normalVector().unitVector();
    const QPointF bulge = (across.p2() - across.p1()) * snake::tileSize / 3.0;
    QPolygonF arc;
    for (int i = 1; i < stretches; ++i) {
        const qreal share = qreal(i) / stretches;
        arc << from + share * (to - from) + 4 * share * (1 - share) * bulge;
    }
    return arc;
}

void paintCharacters(QPainter& painter, const snake::Board& board, const snake::State& state)
{
    sprites::Batch batch(painter, {snake::tileSize, snake::tileSize});
    const auto draw = [&batch](const QString& sprite, Cell cell) {
        batch.draw(sprite, snake::rectOf(cell).topLeft());
    };
    for (std::size_t i = 0; i < state.guards.size(); ++i)
        draw(imageOf(snake::dutyOf(board.laps[i].size())), state.guards[i].cell);
    if (state.situation.metalGear)
        draw(snake::spriteOf(Piece::MetalGear), *state.situation.metalGear);
    draw(snake::spriteOf(Piece::Snake), state.situation.snake);
}

/// Where a way comes to a cell more than once, on which turns.
void paintCrossings(QPainter& painter, const std::vector<Cell>& way, const QRectF& exposed)
{
    constexpr int mostListed = 3;
    std::map<Cell, QStringList> turns;
    for (int turn = 0; turn < std::ssize(way); ++turn)
        if (snake::rectOf(way[turn]).intersects(exposed) && (turn == 0 || way[turn] != way[turn - 1]))
            turns[way[turn]] << QString::number(turn);
    for (const auto& [cell, list] : turns)
        if (const QRectF rect = snake::rectOf(cell); list.size() > 1)
            marks::paintTag(painter, {rect.center().x(), rect.bottom() - rect.height() / 6},
                            list.mid(0, mostListed).join(u'·') + (list.size() > mostListed ? "…" : ""),
                            marks::success);
}

} // namespace

void paintTint(QPainter& painter, const Area& map, const std::function<QRgb(Cell)>& colorOf)
{
    QImage tint(map.width, map.height, QImage::Format_ARGB32);
    for (const Cell cell : map.cells())
        tint.setPixel(cell.x, map.height - 1 - cell.y, colorOf(cell));
    painter.drawImage(snake::rectOf(map.origin) | snake::rectOf(map.topRight()), tint);
}

marks::Trail trailThrough(const std::vector<Cell>& cells, const QColor& color, Qt::PenStyle style)
{
    marks::Trail trail{{}, color, style};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const QPointF point = snake::rectOf(cells[i]).center();
        if (i > 0 && stepsBetween(cells[i - 1], cells[i]) > 1)
            trail.points << hopBetween(trail.points.last(), point);
        trail.points << point;
    }
    return trail;
}

MapOverlay::MapOverlay(const Document& document, const MapAnalysis& analysis)
    : FindingsLayer("analysis", document), m_document(document), m_analysis(analysis)
{
    connect(&analysis, &MapAnalysis::changed, this, &MapOverlay::refresh);
}

void MapOverlay::setOptions(const Options& options)
{
    m_options = options;
    refresh();
}

QRectF MapOverlay::extent() const
{
    const Map& map = m_document.as<Map>();
    const MapAnalysis::Findings& findings = m_analysis.findings();
    if ((findings.dealt && map.scatter.dealsAnything()) ||
        (findings.solved && (m_options.turn > 0 || m_options.showsHeat)))
        return snake::boundsOf(map.pieces);
    if (!findings.solved || !findings.solved->solution.isWinnable())
        return {};
    constexpr qreal margin = snake::tileSize; // For the tags.
    return trailThrough(findings.solved->track, {})
        .points.boundingRect()
        .adjusted(-margin, -margin, margin, margin);
}

void MapOverlay::paintFindings(QPainter& painter, const QRectF& exposed) const
{
    const Map& map = m_document.as<Map>();
    const std::optional<MapAnalysis::Solved>& solved = m_analysis.findings().solved;
    if (m_analysis.findings().dealt && map.scatter.dealsAnything())
        paintDealt(painter, map, exposed);
    if (!solved)
        return;

    const snake::History& history = *solved->history;
    const snake::State state = solved->stateAt(std::min(m_options.turn, solved->lastTurn()));
    if (state.turn > 0) {
        snake::paintGround(painter, map, history.board(), state.situation, exposed);
        const snake::Field field{history.board(), state.situation, state.guards};
        paintProps(painter, field, exposed);
        for (const Cell cell : field.watchedCells())
            if (snake::rectOf(cell).intersects(exposed) &&
                history.board().tiles[cell].terrain == snake::Terrain::Floor)
                sprites::draw(painter, "danger.png", snake::rectOf(cell));
    }
    if (m_options.showsHeat)
        paintHeat(painter, solved->heat);
    if (state.turn > 0 || m_options.showsHeat)
        paintCharacters(painter, history.board(), state);
    if (m_options.showsSolution) {
        marks::paintTrail(painter, trailThrough(solved->track, marks::success, Qt::DotLine));
        if (zoom() >= marks::smallestZoomForTags)
            paintCrossings(painter, solved->way, withOverhang(exposed));
    }
}

void MapOverlay::paintDealt(QPainter& painter, const Map& map, const QRectF& exposed) const
{
    const Grid<Piece>& dealt = m_analysis.findings().dealt->pieces;
    const Area whole = map.pieces.area();
    const Area visible = Area::between(whole.nearestTo(snake::cellAt(exposed.topLeft())),
                                       whole.nearestTo(snake::cellAt(exposed.bottomRight())));
    for (const Cell cell : visible.cells()) {
        if (dealt[cell] == map.pieces[cell])
            continue;
        const QRectF rect = snake::rectOf(cell);
        marks::paintGhost(painter, snake::spriteOf(dealt[cell]), rect);
        sprites::draw(painter, "dice.png", QRectF(rect.topLeft(), rect.size() / 3));
    }
}

} // namespace puertas::editor
