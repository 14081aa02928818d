#pragma once

#include "editor/canvas/canvas.h"
#include "editor/snake/analysis/mapoverlay.h"
#include "editor/snake/ruler.h"
#include "model/snake/tracks.h"

namespace puertas::editor {

/// A map between two rulers. A change repaints only the cells that it touched.
class MapCanvas : public Canvas {
    Q_OBJECT

public:
    MapCanvas(Document& document, const MapOverlay& overlay);

    QString describePointer() const override;

protected:
    QRectF bounds() const override;
    QRectF rectOf(const Place& place) const override;
    QRectF spotAt(QPointF point) const override;

    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const Map& map() const { return std::get<Map>(document().shown().level); }
    void updateWhatChanged();

    const MapOverlay& m_overlay;
    Snapshot m_painted;
    snake::Tracks m_tracks{map()};
    bool m_wasPreviewing = false;
    Ruler m_columns{Qt::Horizontal, *this};
    Ruler m_rows{Qt::Vertical, *this};
};

} // namespace puertas::editor
