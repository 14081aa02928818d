#pragma once

#include "app/games/snake/cast.h"
#include "app/games/snake/groundpieces.h"
#include "app/games/snake/planningitem.h"
#include "app/games/snake/routeitem.h"

#include <QGraphicsScene>

namespace puertas::snake {

/// The enemy base. Its background is what never changes: the terrain and the patrols' tracks. Everything else
/// is an item that follows the mission as it is staged.
class BaseScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit BaseScene(Staging& staging);

    const QGraphicsObject* snakeItem() const { return m_snake; }
    /// A faint Snake who is, on each turn, on that cell of a way.
    void addGhost(const std::vector<Cell>& way);
    void setStudying(bool isStudying) { m_planning->setStudying(isStudying); }

    // Each of these lasts until the next turn.
    /// Shows Snake with a charge in his hand, and the danger of moves that plant it.
    void setPlanting(bool planting);
    void showHint(Move move);
    void showRoute(const Route& route, RouteItem::Detail detail);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    template <typename Item>
    Item* addAt(Item* item, qreal depth);
    void addGround();
    void addProps();
    void addEnemies();
    void addFlourishes();
    void addTrace();
    /// The marks on the floor are those of the end of a route with ghosts, or else of the present.
    void showOutlook();

    Staging& m_staging;
    const Mission& m_mission;
    Tracks m_tracks{m_mission.map()};
    SnakeItem* m_snake = nullptr;
    SpriteItem* m_hint = nullptr;
    DangerItem* m_danger = nullptr;
    PlanningItem* m_planning = nullptr;
    RouteItem* m_route = nullptr;
};

} // namespace puertas::snake
