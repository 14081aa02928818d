#pragma once

#include "editor/canvas/levelscene.h"
#include "editor/street/streetlayers.h"

namespace puertas::editor {

/// A street as the game shows it at dusk, with its best route on top.
class StreetScene final : public LevelScene {
    Q_OBJECT

public:
    StreetScene(Document& document, const StreetAnalysis& analysis);

    /// As shown.
    const halloween::Street& street() const { return document().shownAs<halloween::Street>(); }
    HaulLayer& haul() const { return *m_haul; }

    //: What a screen reader calls the editing area of a Halloween level.
    QString name() const override { return tr("Calle"); }
    QString describePointer() const override;
    QRectF bounds() const override;
    QRectF rectOf(const Place& place) const override;
    /// Above the street, spots are as small as a face.
    QRectF spotAt(QPointF point) const override;
    QRectF pointerFrame() const override;
    QList<QRectF> selectionFrames() const override;

private:
    HaulLayer* m_haul;
};

} // namespace puertas::editor
