#pragma once

#include "editor/canvas/tool.h"
#include "editor/tower/edits/hits.h"

namespace puertas::editor {

enum class DoorKind { Plain, Gold };

enum class LeverPart { Handle, Wire };
/// An entry of the tower's palette.
using Placeable = std::variant<DoorKind, tower::Player, tower::Loot, tower::Fitting, LeverPart>;

/// Each item, and then the random one.
std::vector<tower::Loot> everyLoot();

QString nameOf(const tower::Loot& loot);
QString nameOf(const Placeable& thing);
QString pictureOf(const Placeable& thing);

/// Puts the palette's choice where the gesture ends. With a plain door chosen, it also slides doors.
class PlaceTool final : public Tool {
public:
    PlaceTool(Document& document, std::function<Placeable()> choice)
        : Tool(document), m_choice(std::move(choice))
    {
    }

    QString hint() const override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;
    void paintHover(QPainter& painter, QPointF pointer) const override;
    /// That of the ghost.
    QRectF hoverArea(QPointF pointer) const override;

private:
    Result<Selection> place(Tower& tower, const Gesture& gesture) const;
    Selection erase(Tower& tower, QPointF point) const;

    std::function<Placeable()> m_choice;
};

} // namespace puertas::editor
