#pragma once

#include "editor/canvas/layer.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/pointer.h"
#include "editor/document/document.h"
#include "model/report.h"

#include <QGraphicsScene>

namespace puertas::editor {

class HeatLayer;
class PlayedLayer;

/// Shows a document as a stack of layers, and turns the mouse and the keys into the moves of one Pointer.
///
/// A subclass gives its kind's geometry and adds its own layers, from the bottom up. Over them go those that
/// every kind has: players' heat, problems, played paths, and the tool's preview.
///
/// Arrows move the pointer, Space is the left button, Backspace the right, and Enter holds the left one down
/// until it is pressed again.
class LevelScene : public QGraphicsScene {
    Q_OBJECT

public:
    const Document& document() const { return m_document; }
    Pointer& pointer() { return m_pointer; }
    const Pointer& pointer() const { return m_pointer; }

    /// What a screen reader calls it.
    virtual QString name() const = 0;
    /// Where the pointer is and what is there; empty outside the level.
    virtual QString describePointer() const = 0;
    /// Of the level as shown.
    virtual QRectF bounds() const = 0;
    /// Empty for a place that is nowhere in particular.
    virtual QRectF rectOf(const Place& place) const = 0;
    /// The cell under a point, whether or not the level has it.
    virtual QRectF spotAt(QPointF point) const = 0;
    virtual QRectF pointerFrame() const { return spotAt(m_pointer.position()); }
    /// The frames to draw around the shown selection.
    virtual QList<QRectF> selectionFrames() const = 0;

    /// Brings the pointer to a place, and asks for it to be seen.
    void goTo(const Place& place);
    /// They stay until the next edit, or Escape.
    void showPlayed(std::vector<marks::Trail> trails);
    /// Beside those on show, each a little apart from the last.
    void addPlayed(const std::vector<marks::Trail>& trails);
    const std::vector<marks::Trail>& played() const;
    /// Until it is replaced, or Escape.
    void showHeat(const Effort& effort);

signals:
    /// The pointer is about to leave the view, or has.
    void followRequested(const QRectF& area, int margin);
    void closeUpRequested(const QRectF& area);
    /// The keyboard has moved the pointer, or is using it.
    void workedByKey();
    void escaped();

protected:
    explicit LevelScene(Document& document);

    /// Takes ownership. To be called once, when the subclass can answer for its geometry.
    void stack(const QList<Layer*>& layers);

    bool event(QEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QGraphicsSceneDragDropEvent* event) override { dragMoveEvent(event); }
    void dragMoveEvent(QGraphicsSceneDragDropEvent* event) override;
    void dragLeaveEvent(QGraphicsSceneDragDropEvent*) override { m_pointer.setShown(false); }
    void dropEvent(QGraphicsSceneDragDropEvent* event) override;

private:
    void stepPointer(QPointF direction, Qt::KeyboardModifiers modifiers);
    void escape();

    Document& m_document;
    Pointer m_pointer;
    HeatLayer* m_heat = nullptr;
    PlayedLayer* m_played = nullptr;
};

} // namespace puertas::editor
