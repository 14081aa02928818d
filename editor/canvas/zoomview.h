#pragma once

#include <QGraphicsView>

namespace puertas::editor {

/// A view that zooms at the cursor, with Ctrl and the wheel or a pinch, and pans with the middle button.
/// It keeps its content fitted until the user zooms or scrolls.
class ZoomView : public QGraphicsView {
    Q_OBJECT

public:
    explicit ZoomView(QGraphicsScene& scene);

    qreal zoom() const { return transform().m11(); }
    /// About the middle of the view.
    void zoomTo(qreal zoom);
    void fit();
    /// For content that is a long list: fitting then shows its whole width, from the top.
    void setFitsWidthOnly() { m_fitsWidthOnly = true; }

signals:
    /// It has zoomed, scrolled or been resized.
    void viewChanged();

protected:
    void setContent(const QRectF& bounds);
    QPointF toScene(QPointF viewPoint) const { return viewportTransform().inverted().map(viewPoint); }

    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    QPointF middle() const { return QRectF(viewport()->rect()).center(); }
    void zoomAt(qreal zoom, QPointF viewPoint);
    void place(qreal zoom, QPointF scenePoint, QPointF viewPoint);
    void refit();

    QRectF m_content;
    bool m_isFitted = true;
    bool m_fitsWidthOnly = false;
    std::optional<QPointF> m_panFrom; ///< The scene point being held.
};

} // namespace puertas::editor
