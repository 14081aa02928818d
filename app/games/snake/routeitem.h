#pragma once

#include "app/scene/traceitem.h"
#include "model/snake/route.h"

namespace puertas::snake {

/// Of Snake's steps. A duct ends one, and begins another.
Polylines linesOf(const Route& route);

/// A route that is not played yet. It may have ghosts: all that would move, where it would end up, and the
/// way that each would take there.
class RouteItem final : public QGraphicsObject {
    Q_OBJECT

public:
    enum class Detail { Line, Ghosts };

    explicit RouteItem(const Board& board);

    const std::optional<Route>& route() const { return m_route; }
    bool hasGhosts() const { return m_route && m_detail == Detail::Ghosts; }
    /// One without moves shows nothing.
    void showRoute(const Route& route, Detail detail);
    void clear();

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    using Locate = std::function<std::optional<Cell>(const State&)>;

    void paintGhost(QPainter& painter, const QString& sprite, const Locate& locate) const;
    void paintGhosts(QPainter& painter) const;
    void paintGates(QPainter& painter) const;

    const Board& m_board;
    std::optional<Route> m_route;
    Detail m_detail = Detail::Line;
};

} // namespace puertas::snake
