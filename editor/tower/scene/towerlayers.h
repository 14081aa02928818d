#pragma once

#include "editor/canvas/marklayers.h"
#include "editor/tower/analysis/toweranalysis.h"
#include "editor/tower/edits/loosedoors.h"

namespace puertas::editor {

/// A layer that shows a part of the tower itself.
class TowerLayer : public Layer {
protected:
    TowerLayer(const QString& name, const Document& document);

    const Tower& tower() const { return m_document.shownAs<Tower>(); }
    /// The area of this layer that a change has outdated. New outer walls repaint everything anyway.
    virtual QRectF outdatedBy(const TowerChange& change) const = 0;

private:
    const Document& m_document;
    QRectF m_bounds;
};

/// Sky, walls, platforms and door frames.
class MasonryLayer final : public TowerLayer {
public:
    explicit MasonryLayer(const Document& document) : TowerLayer("masonry", document) {}

private:
    QRectF outdatedBy(const TowerChange& change) const override;
    void paintArea(QPainter& painter, const QRectF& exposed) const override;
};

/// The doors' leaves, and both players at their starts.
class DoorLayer final : public TowerLayer {
public:
    explicit DoorLayer(const Document& document) : TowerLayer("doors", document) {}

private:
    QRectF outdatedBy(const TowerChange& change) const override;
    void paintArea(QPainter& painter, const QRectF& exposed) const override;
};

/// Links, hidden items and numbers. The links of the door under the pointer come forward.
class LinkLayer final : public TowerLayer {
public:
    LinkLayer(const Document& document, const Pointer& pointer);

private:
    QRectF outdatedBy(const TowerChange& change) const override;
    void paintArea(QPainter& painter, const QRectF& exposed) const override;

    std::optional<DoorRef> m_focus;
};

/// The layer of an analysis: the fastest routes, every draught, and the doors that nothing leads to.
class RouteLayer final : public FindingsLayer {
public:
    RouteLayer(const Document& document, const TowerAnalysis& analysis);

    void showRoutes(bool shown);
    void showUnreached(bool shown);
    void showDraughts(bool shown);

private:
    QRectF extent() const override;
    void paintFindings(QPainter& painter, const QRectF& exposed) const override;

    const Document& m_document;
    const TowerAnalysis& m_analysis;
    bool m_showsRoutes = false;
    bool m_showsUnreached = false;
    bool m_showsDraughts = false;
};

} // namespace puertas::editor
