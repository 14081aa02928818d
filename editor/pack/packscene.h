#pragma once

#include "editor/canvas/levelscene.h"
#include "editor/pack/packanalysis.h"
#include "editor/pack/players/packfeedback.h"

namespace puertas::editor {

/// A pack's levels as cards, in rows.
class PackScene final : public LevelScene {
    Q_OBJECT

public:
    PackScene(Document& document, PackAnalysis& analysis, const PackFeedback& feedback);

    static QRectF cardRect(int index);
    /// It may be past the last card.
    static int indexAt(QPointF point);

    /// As shown.
    const Pack& pack() const { return document().shownAs<Pack>(); }

    //: What a screen reader calls the editing area of a pack, a collection of levels.
    QString name() const override { return tr("Paquete"); }
    QString describePointer() const override;
    QRectF bounds() const override;
    QRectF rectOf(const Place&) const override { return {}; }
    QRectF spotAt(QPointF point) const override;
    QRectF pointerFrame() const override;
    QList<QRectF> selectionFrames() const override;

signals:
    void cardActivated(int index);

protected:
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;
};

/// Selects a card, and drags it to another place. It joins the chapter of the card whose place it takes.
class OrderTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;
};

/// Such as `Par 12`, or what is wrong with it.
QString describe(const packs::Judgement& judgement, Game game);

} // namespace puertas::editor
