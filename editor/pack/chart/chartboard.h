#pragma once

#include "editor/document/document.h"
#include "editor/pack/chart/chartedits.h"
#include "resources/drawing/chartpainting.h"

#include <QAbstractScrollArea>

namespace puertas::editor {

/// A pack's chart at full height, on which its levels and its chapters' names are dragged, or moved by keys.
class ChartBoard final : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ChartBoard(Document& document);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { follow(); }
    void showEvent(QShowEvent*) override { follow(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    const Pack& pack() const { return m_document.shownAs<Pack>(); }
    QTransform toViewport() const { return transformFor(m_chart, *this); }
    std::optional<ChartPart> current() const;
    std::optional<ChartPart> partAt(QPointF point) const;
    QString nameOf(ChartPart part) const;
    void choose(ChartPart part);
    void chooseNext(int step);
    void nudge(QPointF way);
    void follow();

    Document& m_document;
    Chart m_chart;
    bool m_isOnBanner = false;
    std::optional<QPointF> m_grip; ///< From the pointer to the part that it drags.
};

} // namespace puertas::editor
