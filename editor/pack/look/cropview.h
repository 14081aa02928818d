#pragma once

#include <QImage>
#include <QWidget>

namespace puertas::editor {

/// A picture behind a fixed frame. Dragging and the arrows move it, and the wheel and the plus and minus keys
/// zoom.
class CropView : public QWidget {
    Q_OBJECT

public:
    /// At 0 the whole picture is in the frame, and it takes this many steps to double in size.
    static constexpr int stepsToDouble = 10;
    static constexpr int closestZoom = 5 * stepsToDouble;

    explicit CropView(QImage source);

    /// What is in the frame, in the source's pixels. It may reach beyond them.
    QRectF part() const;
    /// Without what a round frame leaves out.
    QImage source() const;
    int zoom() const { return m_zoom; }

    /// A photo then fills the frame, and a drawing without a background fits in it.
    void setShape(QSizeF shape);
    void setRound(bool isRound);
    void setZoom(int zoom);

    QSize sizeHint() const override { return {560, 340}; }

signals:
    void zoomChanged(int zoom);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF frame() const;
    /// By so many of the widget's pixels.
    void drag(QPointF offset);

    QImage m_source;
    QSizeF m_shape;
    QPointF m_centre;
    QPointF m_heldAt;
    int m_zoom = 0;
    bool m_isRound = false;
};

} // namespace puertas::editor
