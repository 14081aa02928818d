#pragma once

#include "editor/snake/analysis/mapoverlay.h"
#include "editor/snake/analysis/reviewlayer.h"

namespace puertas::editor {

class MapScene final : public LevelScene {
    Q_OBJECT

public:
    MapScene(Document& document, const MapAnalysis& analysis, const MapReview& review);

    /// As shown.
    const Map& map() const { return document().shownAs<Map>(); }
    MapOverlay& overlay() const { return *m_overlay; }
    ReviewLayer& reviewLayer() const { return *m_reviewLayer; }

    //: A Snake level, for screen readers; also the tab for a pack's overview map of levels.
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
    const MapReview& m_review;
    MapOverlay* m_overlay;
    ReviewLayer* m_reviewLayer;
};

} // namespace puertas::editor
