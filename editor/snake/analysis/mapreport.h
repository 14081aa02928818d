#pragma once

#include "editor/panels/reportpanel.h"
#include "editor/snake/analysis/mapreview.h"

namespace puertas::editor {

/// Says whether a map can be won, over its review.
class MapReport : public ReportPanel {
    Q_OBJECT

public:
    MapReport(const Document& document, const MapAnalysis& analysis, MapReview& review);

private:
    void writeVerdict();
    QStringList describeDeals() const;

    const MapAnalysis& m_analysis;
};

} // namespace puertas::editor
