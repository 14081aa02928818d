#pragma once

#include "editor/canvas/layer.h"
#include "editor/canvas/levelscene.h"
#include "editor/canvas/marks.h"
#include "editor/document/document.h"
#include "model/report.h"

/// The layers that look the same over every kind of level.
namespace puertas::editor {

class SelectionLayer final : public Layer {
public:
    explicit SelectionLayer(const LevelScene& scene);

private:
    void paintArea(QPainter& painter, const QRectF& exposed) const override;

    QList<QRectF> m_frames;
};

/// A layer about the level itself, which is hidden while a preview may have rearranged it.
class FindingsLayer : public Layer {
protected:
    FindingsLayer(const QString& name, const Document& document);

    /// To be called whenever what it shows changes.
    void refresh();
    virtual QRectF extent() const = 0;
    virtual void paintFindings(QPainter& painter, const QRectF& exposed) const = 0;

private:
    void paintArea(QPainter& painter, const QRectF& exposed) const final;

    const Document& m_document;
};

class ProblemLayer final : public FindingsLayer {
public:
    explicit ProblemLayer(const LevelScene& scene);

private:
    QRectF extent() const override;
    void paintFindings(QPainter& painter, const QRectF& exposed) const override;

    const LevelScene& m_scene;
};

/// The ways that a play-test went, until the next edit.
class PlayedLayer final : public FindingsLayer {
public:
    explicit PlayedLayer(const Document& document);

    const std::vector<marks::Trail>& trails() const { return m_trails; }
    void setTrails(std::vector<marks::Trail> trails);

private:
    QRectF extent() const override;
    void paintFindings(QPainter& painter, const QRectF& exposed) const override;

    std::vector<marks::Trail> m_trails;
};

/// Where a pack's players lost or gave up on the level.
class HeatLayer final : public FindingsLayer {
public:
    explicit HeatLayer(const LevelScene& scene);

    void setEffort(Effort effort);

private:
    QRectF extent() const override;
    void paintFindings(QPainter& painter, const QRectF& exposed) const override;

    const LevelScene& m_scene;
    Effort m_effort;
};

/// The pointer's frame, and whatever its tool shows of a hover or a drag.
class ToolLayer final : public Layer {
public:
    explicit ToolLayer(const LevelScene& scene);

private:
    void refresh();
    bool isPointing() const;
    void paintArea(QPainter& painter, const QRectF& exposed) const override;

    const LevelScene& m_scene;
};

} // namespace puertas::editor
