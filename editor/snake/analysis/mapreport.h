#pragma once

#include "editor/panels/reportpanel.h"
#include "editor/snake/analysis/mapoverlay.h"

class QSlider;

namespace puertas::editor {

/// Says whether a map can be won, and holds the overlay's controls.
class MapReport : public ReportPanel {
    Q_OBJECT

public:
    MapReport(const Document& document, const MapAnalysis& analysis, MapOverlay& overlay);

private:
    void refresh();
    void writeVerdict();
    QStringList describeDeals() const;

    const MapAnalysis& m_analysis;
    QLabel* m_turnLabel;
    QSlider* m_turn;
};

} // namespace puertas::editor
