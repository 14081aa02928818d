#pragma once

#include "editor/canvas/canvas.h"
#include "editor/tower/analysis/toweranalysis.h"

namespace puertas::editor {

/// A tower as the game shows it, with its links, items and numbers on top.
class TowerCanvas : public Canvas {
    Q_OBJECT

public:
    TowerCanvas(Document& document, const TowerAnalysis& analysis);

    QString describePointer() const override;
    void showRoutes(bool shown);
    void showUnreached(bool shown);

protected:
    QRectF bounds() const override;
    QRectF rectOf(const Place& place) const override;
    QRectF spotAt(QPointF point) const override;
    QRectF pointerFrame() const override;
    void updatePointer() override { viewport()->update(); } // It decides which links stand out.

    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    const tower::Tower& shown() const { return std::get<tower::Tower>(document().shown().level); }
    void paintSelection(QPainter& painter) const;
    void paintFloorNumbers(QPainter& painter) const;
    void paintFindings(QPainter& painter, const TowerAnalysis::Layout& layout) const;

    const TowerAnalysis& m_analysis;
    bool m_showsRoutes = false;
    bool m_showsUnreached = false;
};

} // namespace puertas::editor
