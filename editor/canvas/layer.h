#pragma once

#include <QGraphicsObject>

namespace puertas::editor {

/// One sheet of a level's picture: its ground, its pieces, the selection. A layer observes what it shows, and
/// asks for just the area that changed to be painted again. It knows nothing of the other layers.
class Layer : public QGraphicsObject {
    Q_OBJECT

public:
    /// More than any view can show.
    static constexpr QRectF everywhere{-1e6, -1e6, 2e6, 2e6};

    QRectF boundingRect() const final { return everywhere; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

protected:
    explicit Layer(const QString& name);

    virtual void paintArea(QPainter& painter, const QRectF& exposed) const = 0;

    /// With as much around it as a mark may overhang.
    void repaint(const QRectF& area);
    /// For a layer that changes as a whole: repaints where it had something, and where it has now.
    void repaintExtent(const QRectF& extent);

    /// An area, and as much around it as a mark may overhang.
    QRectF withOverhang(const QRectF& area) const;
    qreal zoom() const;
    QRectF areaInView() const;

private:
    QRectF m_extent;
};

} // namespace puertas::editor
