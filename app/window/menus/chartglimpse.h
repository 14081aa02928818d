#pragma once

#include "model/packs/campaign.h"
#include "resources/drawing/chart.h"

#include <QWidget>

namespace puertas {

/// As much of a campaign's map as fits around one of its levels, with its hero there.
class ChartGlimpse : public QWidget {
public:
    explicit ChartGlimpse(const CampaignLevel& level);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Chart m_chart;
    QPointF m_place;
    QString m_hero;
};

} // namespace puertas
