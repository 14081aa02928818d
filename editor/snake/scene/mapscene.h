#pragma once

#include "editor/snake/analysis/mapoverlay.h"

namespace puertas::editor {

class MapScene final : public LevelScene {
    Q_OBJECT

public:
    MapScene(Document& document, const MapAnalysis& analysis);

    /// As shown.
    const Map& map() const { return workAs<Map>(document().shown().work); }
    MapOverlay& overlay() const { return *m_overlay; }

    QString name() const override { return tr("Mapa"); }
    QString describePointer() const override;
    QRectF bounds() const override;
    QRectF rectOf(const Place& place) const override;
    QRectF spotAt(QPointF point) const override;
    QList<QRectF> selectionFrames() const override;

private:
    MapOverlay* m_overlay;
};

} // namespace puertas::editor
