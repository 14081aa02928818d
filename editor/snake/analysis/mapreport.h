#pragma once

#include "editor/panels/reportpanel.h"
#include "editor/snake/analysis/mapcritique.h"

namespace puertas::editor {

/// Says whether a map can be won, over its critique.
class MapReport : public ReportPanel {
    Q_OBJECT

public:
    MapReport(const Document& document, const MapAnalysis& analysis, MapCritique& critique);

private:
    void writeVerdict();
    QStringList describeDeals() const;

    const MapAnalysis& m_analysis;
};

} // namespace puertas::editor
