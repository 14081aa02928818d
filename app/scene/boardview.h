#pragma once

#include "app/scene/sceneview.h"
#include "model/rules/core/grid.h"

namespace puertas {

/// Shows a scene that is played on cells. It can number their rows and columns, and frame one that is being
/// looked at, which it then keeps in sight.
class BoardView : public SceneView {
    Q_OBJECT

public:
    /// The cells begin at (0,0), and `origin` is where that one is in the scene.
    BoardView(QGraphicsScene* scene, Area cells, const QRectF& origin);

    const Area& cells() const { return m_cells; }
    QRectF rectOf(Cell cell) const;
    // In the view's pixels.
    Cell cellAt(QPoint point) const;
    QRectF shownRectOf(Cell cell) const { return viewportTransform().mapRect(rectOf(cell)); }

    bool showsCoordinates() const { return m_wantsCoordinates || m_cursor; }
    void showCoordinates(bool shown);
    std::optional<Cell> lookedAt() const { return m_cursor; }
    void lookAt(std::optional<Cell> cell);

signals:
    /// With the left button. The cell may be off the board.
    void cellClicked(puertas::Cell cell, bool isDouble);
    /// Only for a cell on the board.
    void cellRightClicked(puertas::Cell cell);
    /// The pointer has come to another cell, which may be off the board, or has left the view.
    void cellPointedAt(std::optional<puertas::Cell> cell);
    /// Likewise, with the left button down.
    void draggedTo(puertas::Cell cell);
    void released();
    void lookMoved();

protected:
    QPointF centreOfInterest() const override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void paintCursor(QPainter& painter) const;
    void paintCoordinates(QPainter& painter) const;

    Area m_cells;
    QRectF m_origin;
    bool m_wantsCoordinates = false;
    std::optional<Cell> m_cursor;
    std::optional<Cell> m_pointedAt;
};

} // namespace puertas
