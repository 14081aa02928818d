#pragma once

#include "editor/snake/analysis/critiquelayer.h"
#include "editor/snake/analysis/mapoverlay.h"

namespace puertas::editor {

class MapScene final : public LevelScene {
    Q_OBJECT

public:
    MapScene(Document& document, const MapAnalysis& analysis, const MapCritique& critique);

    /// As shown.
    const Map& map() const { return document().shownAs<Map>(); }
    MapOverlay& overlay() const { return *m_overlay; }
    CritiqueLayer& critiqueLayer() const { return *m_critiqueLayer; }

    QString name() const override { return tr("Mapa"); }
    QString describePointer() const override;
    QRectF bounds() const override;
    QRectF rectOf(const Place& place) const override;
    QRectF spotAt(QPointF point) const override;
    QList<QRectF> selectionFrames() const override;

protected:
    /// The tooltip of a part says what it does for the map.
    void helpEvent(QGraphicsSceneHelpEvent* event) override;

private:
    const MapCritique& m_critique;
    MapOverlay* m_overlay;
    CritiqueLayer* m_critiqueLayer;
};

} // namespace puertas::editor
