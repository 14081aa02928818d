#pragma once

#include "model/snake/mission.h"

#include <QWidget>

namespace puertas::snake {

/// The whole of a map that is too large for the window, with Snake, what he is looking for, and the props.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(const Mission& mission);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void redraw(Cell cell);

    const Mission& m_mission;
    QImage m_terrain;
};

} // namespace puertas::snake
