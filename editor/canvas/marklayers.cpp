#include "editor/canvas/marklayers.h"
#include "resources/drawing/heatpainting.h"

#include <numeric>

namespace puertas::editor {

SelectionLayer::SelectionLayer(const LevelScene& scene) : Layer("selection")
{
    const auto follow = [this, &scene] {
        const QList<QRectF> before = std::exchange(m_frames, scene.selectionFrames());
        if (before != m_frames)
            repaintExtent(std::accumulate(m_frames.cbegin(), m_frames.cend(), QRectF(), std::bit_or()));
    };
    connect(&scene.document(), &Document::shownSelectionChanged, this, follow);
    connect(&scene.document(), &Document::shownLevelChanged, this,
            follow); // What is selected may have moved.
    follow();
}

void SelectionLayer::paintArea(QPainter& painter, const QRectF&) const
{
    for (const QRectF& frame : m_frames)
        marks::paintSelection(painter, frame);
}

FindingsLayer::FindingsLayer(const QString& name, const Document& document)
    : Layer(name), m_document(document)
{
    connect(&document, &Document::previewingChanged, this, [this] {
        if (m_document.isPreviewing())
            repaintExtent({});
        else
            refresh();
    });
}

void FindingsLayer::refresh()
{
    if (!m_document.isPreviewing())
        repaintExtent(extent());
}

void FindingsLayer::paintArea(QPainter& painter, const QRectF& exposed) const
{
    if (!m_document.isPreviewing())
        paintFindings(painter, exposed);
}

ProblemLayer::ProblemLayer(const LevelScene& scene)
    : FindingsLayer("problems", scene.document()), m_scene(scene)
{
    connect(&scene.document(), &Document::changed, this, &ProblemLayer::refresh);
    refresh();
}

QRectF ProblemLayer::extent() const
{
    QRectF all;
    for (const Problem& problem : m_scene.document().problems())
        all |= m_scene.rectOf(problem.place);
    return all;
}

void ProblemLayer::paintFindings(QPainter& painter, const QRectF& exposed) const
{
    const QRectF near = withOverhang(exposed);
    for (const Problem& problem : m_scene.document().problems())
        if (const QRectF rect = m_scene.rectOf(problem.place); rect.intersects(near))
            marks::paintProblem(painter, rect, problem.isError());
}

PlayedLayer::PlayedLayer(const Document& document) : FindingsLayer("played", document)
{
    connect(&document, &Document::changed, this, [this] { setTrails({}); });
}

void PlayedLayer::setTrails(std::vector<marks::Trail> trails)
{
    m_trails = std::move(trails);
    refresh();
}

QRectF PlayedLayer::extent() const
{
    QRectF all;
    for (const marks::Trail& trail : m_trails)
        all |= trail.points.boundingRect();
    return all;
}

void PlayedLayer::paintFindings(QPainter& painter, const QRectF&) const
{
    for (const marks::Trail& trail : m_trails)
        marks::paintTrail(painter, trail);
}

HeatLayer::HeatLayer(const LevelScene& scene) : FindingsLayer("heat", scene.document()), m_scene(scene) {}

void HeatLayer::setEffort(Effort effort)
{
    m_effort = std::move(effort);
    refresh();
}

QRectF HeatLayer::extent() const
{
    return m_effort.caught.empty() && m_effort.gaveUp.empty() ? QRectF() : everywhere;
}

void HeatLayer::paintFindings(QPainter& painter, const QRectF&) const
{
    if (!extent().isEmpty())
        paintHeat(painter, m_scene.document().level(), m_effort);
}

ToolLayer::ToolLayer(const LevelScene& scene) : Layer("tool"), m_scene(scene)
{
    connect(&scene.pointer(), &Pointer::changed, this, &ToolLayer::refresh);
    connect(&scene.document(), &Document::shownChanged, this, &ToolLayer::refresh);
}

bool ToolLayer::isPointing() const
{
    return m_scene.pointer().isShown() && m_scene.bounds().contains(m_scene.pointer().position());
}

void ToolLayer::refresh()
{
    const Pointer& pointer = m_scene.pointer();
    QRectF extent = isPointing() ? m_scene.pointerFrame() : QRectF();
    if (pointer.gesture())
        extent |= pointer.tool()->dragArea(*pointer.gesture());
    else if (pointer.tool() && isPointing())
        extent |= pointer.tool()->hoverArea(pointer.position());
    repaintExtent(extent);
}

void ToolLayer::paintArea(QPainter& painter, const QRectF&) const
{
    const Pointer& pointer = m_scene.pointer();
    if (pointer.gesture())
        pointer.tool()->paintDrag(painter, *pointer.gesture());
    else if (pointer.tool() && isPointing())
        pointer.tool()->paintHover(painter, pointer.position());
    if (isPointing())
        marks::paintFrame(painter, m_scene.pointerFrame(), Qt::white);
}

} // namespace puertas::editor
