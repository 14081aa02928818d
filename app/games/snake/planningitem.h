#pragma once

#include "model/snake/mission.h"

#include <QGraphicsObject>

namespace puertas::snake {

/// What a player needs to plan, drawn on the floor: the cameras' lines now and next, and the dogs' range.
/// On request it adds the patrols' routes, the guards' earshot, and how the enemies would answer a move.
class PlanningItem final : public QGraphicsObject {
    Q_OBJECT

public:
    explicit PlanningItem(const Mission& mission);

    void setStudying(bool isStudying);
    /// Shows the state that a move would lead to, until the next turn.
    void preview(const std::optional<State>& next);

    const std::optional<State>& previewed() const { return m_previewed; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintBeams(QPainter& painter) const;
    void paintRoutes(QPainter& painter, const QRectF& exposed) const;
    void paintAnswer(QPainter& painter) const;

    const Mission& m_mission;
    bool m_isStudying = false;
    std::optional<State> m_previewed;
};

} // namespace puertas::snake
