#pragma once

#include "app/scene/tween.h"
#include "app/window/library/shelfview.h"
#include "resources/drawing/chartpainting.h"

namespace puertas {

/// A campaign's shelf as its map, at full height, which scrolls sideways. The hero stands at the current
/// level.
///
/// Left and right go along the path, however it winds, and up or down turns into a branch. On a branch, each
/// arrow goes the way that it points.
class ChartView : public ShelfView<QAbstractItemView> {
public:
    ChartView(CampaignPtr campaign, LevelShelf& shelf, const Progress& progress, Pick pick);

    QRect visualRect(const QModelIndex& index) const override;
    QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint) override;

    void keyboardSearch(const QString& search) override;

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override;
    int verticalOffset() const override { return 0; }
    bool isIndexHidden(const QModelIndex&) const override { return false; }
    void setSelection(const QRect&, QItemSelectionModel::SelectionFlags) override {}
    QRegion visualRegionForSelection(const QItemSelection&) const override { return {}; }
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    QStringList spokenExtras() const override;
    void scrollContentsBy(int, int) override { viewport()->update(); }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QTransform toViewport() const { return transformFor(m_chart, *this); }
    int offsetToCentre(int level) const;
    std::optional<int> neighbourToward(Direction direction) const;
    int chapterStartToward(int step) const;

    CampaignPtr m_campaign;
    Chart m_chart;
    QPointF m_heroPlace;
    qreal m_growth = 0;           ///< Of the roads to the levels that wait to be won.
    std::optional<QPoint> m_grip; ///< Where a press took hold of the map, until it is let go.
    bool m_isDragged = false;
    Tween m_hop;
    Tween m_growing;
    Tween m_panning;
};

} // namespace puertas
