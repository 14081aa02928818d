#pragma once

#include "editor/advice/advicepanel.h"
#include "editor/panels/reportpanel.h"
#include "editor/street/streetanalysis.h"

namespace puertas::editor {

/// Says what a street's best haul is, and what it takes to get it.
class StreetReport : public ReportPanel {
    Q_OBJECT

public:
    StreetReport(Document& document, const StreetAnalysis& analysis);

signals:
    void routeToggled(bool shown);

private:
    void seekAdvice();
    void refresh();

    const Document& m_document;
    const StreetAnalysis& m_analysis;
    Advice m_advice;
    AdvicePanel m_advicePanel{m_advice};
};

} // namespace puertas::editor
