#pragma once

#include <QGraphicsObject>
#include <QGraphicsView>
#include <QPointer>

namespace puertas {

/// Shows a scene's rectangle as large as it fits. If that would be too small to read, it shows a part,
/// and follows an item. It never takes the keyboard.
class SceneView : public QGraphicsView {
    Q_OBJECT

public:
    explicit SceneView(QGraphicsScene* scene);

    void follow(const QGraphicsObject* item, qreal smallestScale);
    /// Back to showing the whole scene, however small.
    void stopFollowing();
    bool showsEverything() const;
    /// The scale at which the whole scene would fit in a view of some size.
    qreal scaleToFit(QSizeF size) const;

signals:
    void reframed();
    /// It shows another part of the scene, or at another size.
    void moved();

protected:
    /// What a view of only a part is centred on.
    virtual QPointF centreOfInterest() const;
    void frame();

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QPointer<const QGraphicsObject> m_followed;
    qreal m_smallestScale = 0;
};

} // namespace puertas
