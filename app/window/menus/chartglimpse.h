#pragma once

#include "app/scene/tween.h"
#include "model/packs/journey.h"
#include "resources/drawing/chart.h"

#include <QWidget>

namespace puertas {

/// As much of a journey's map as fits around one of its levels, with its hero there.
class ChartGlimpse : public QWidget {
public:
    ChartGlimpse(Journey journey, int level);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Journey m_journey;
    Chart m_chart;
    int m_level;
    qreal m_growth = 0;
    Tween m_growing;
};

} // namespace puertas
