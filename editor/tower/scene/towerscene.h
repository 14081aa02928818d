#pragma once

#include "editor/canvas/levelscene.h"
#include "editor/tower/analysis/toweranalysis.h"
#include "editor/tower/scene/towerlayers.h"

namespace puertas::editor {

/// A tower as the game shows it, with its links, items and numbers on top.
class TowerScene final : public LevelScene {
    Q_OBJECT

public:
    TowerScene(Document& document, const TowerAnalysis& analysis);

    /// As shown.
    const Tower& tower() const { return document().shownAs<Tower>(); }
    RouteLayer& routes() const { return *m_routes; }

    //: The caption of a choice of tower, and the editor's drawing area for screen readers.
    QString name() const override { return tr("Torre"); }
    QString describePointer() const override;
    QRectF bounds() const override;
    QRectF rectOf(const Place& place) const override;
    QRectF spotAt(QPointF point) const override;
    QRectF pointerFrame() const override;
    QList<QRectF> selectionFrames() const override;

private:
    RouteLayer* m_routes;
};

} // namespace puertas::editor
