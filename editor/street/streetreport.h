#pragma once

#include "editor/panels/reportpanel.h"
#include "editor/street/streetanalysis.h"

namespace puertas::editor {

/// Says what a street's best haul is, and what it takes to get it.
class StreetReport : public ReportPanel {
    Q_OBJECT

public:
    StreetReport(const Document& document, const StreetAnalysis& analysis);

signals:
    void routeToggled(bool shown);

private:
    void refresh();

    const Document& m_document;
    const StreetAnalysis& m_analysis;
};

} // namespace puertas::editor
