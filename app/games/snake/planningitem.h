#pragma once

#include "app/games/snake/staging.h"

#include <QGraphicsObject>

namespace puertas::snake {

/// What a player needs to plan, drawn on the floor: the cameras' lines now and next, where the dogs smell
/// and, with C4 to use, how far the guards hear. While studying, it adds the patrols' whole rounds.
class PlanningItem final : public QGraphicsObject {
    Q_OBJECT

public:
    explicit PlanningItem(Staging& staging);

    void setStudying(bool isStudying);
    /// Shows all that as it would be in another state, until the next turn.
    void foresee(const std::optional<State>& state);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Field field() const;
    bool showsEarshot() const;
    /// Repaints what it covered, and what it now does.
    void refresh();
    void paintLaps(QPainter& painter, const QRectF& exposed) const;

    const Staging& m_staging;
    bool m_isStudying = false;
    std::optional<State> m_foreseen;
    QRectF m_extent;
};

} // namespace puertas::snake
