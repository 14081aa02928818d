#pragma once

#include "app/games/snake/groundpieces.h"
#include "app/games/snake/planningitem.h"
#include "app/scene/spriteitem.h"
#include "model/rules/snake/move.h"
#include "model/rules/snake/patrol.h"
#include "model/rules/snake/turn.h"
#include "model/snake/mission.h"

#include <QGraphicsObject>
#include <QGraphicsScene>

namespace puertas::snake {

/// The enemy base. Its background is what never changes: the terrain and the patrols' tracks. Everything else
/// is an item that follows the mission's signals or those of one character.
class BaseScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit BaseScene(const Mission& mission);

    const QGraphicsObject* snakeItem() const;
    /// Shows Snake with a charge in his hand, and the danger of moves that plant it.
    void setPlanting(bool planting);
    /// A faint Snake who is, on each turn, on that cell of a way.
    void addGhost(const std::vector<Cell>& way);
    /// Points at a move, until the next turn.
    void showHint(Move move);
    PlanningItem& planning() { return *m_planning; }

signals:
    /// `nowhere` once the pointer has left.
    void cellPointedAt(puertas::Cell cell);

protected:
    bool event(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    void addGround();
    void addProps();
    void addAt(QGraphicsItem* item, qreal depth);
    SpriteItem* addCharacter(const Character& character);
    void addGuard(const Guard& guard);
    void addMetalGear(const MetalGear& metalGear);
    void showTurn();
    void raiseAlerts(const Watchers& watchers);

    const Mission& m_mission;
    Tracks m_tracks{m_mission.map()};
    SpriteItem* m_snake;
    SpriteItem* m_chargeInHand;
    SpriteItem* m_hint;
    std::vector<std::unique_ptr<SpriteItem>> m_alerts;
    DangerItem* m_danger;
    PlanningItem* m_planning;
};

} // namespace puertas::snake
