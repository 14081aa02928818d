#pragma once

#include "model/snake/mission.h"
#include "model/snake/route.h"

namespace puertas::snake {

/// The route that the player is laying out from where Snake stands, by keys or by dragging. Any change in the
/// mission lets it go.
///
/// A drag takes hold of the route's end. Coming back over its own steps takes them back, so a route that
/// turns round takes a second drag.
class RouteDraft : public QObject {
    Q_OBJECT

public:
    explicit RouteDraft(const Mission& mission);

    const Route& route() const { return m_route; }
    bool isEmpty() const { return m_route.length() == 0; }

    /// Does nothing past the end of the mission.
    std::optional<Refusal> add(Move move);
    void takeBack();
    void clear();

    void hold()
    {
        m_heldAt = m_route.length();
        m_wasDragged = false;
    }
    /// Its first new step may plant.
    void dragTo(Cell cell, bool plants);
    /// True if it was held, and never dragged: a click on its end.
    bool release();

signals:
    void changed();

private:
    const Mission& m_mission;
    Route m_route;
    std::optional<int> m_heldAt; ///< Its length then.
    bool m_wasDragged = false;
};

} // namespace puertas::snake
