#pragma once

#include "editor/advice/advicepanel.h"
#include "editor/panels/reportpanel.h"
#include "editor/tower/analysis/toweranalysis.h"

namespace puertas::editor {

/// Says how long a tower takes, and whether it favours a side.
class TowerReport : public ReportPanel {
    Q_OBJECT

public:
    TowerReport(Document& document, const TowerAnalysis& analysis);

signals:
    void routesToggled(bool shown);
    void unreachedToggled(bool shown);
    void draughtsToggled(bool shown);

private:
    void seekAdvice();
    void refresh();

    const TowerAnalysis& m_analysis;
    Advice m_advice;
    AdvicePanel m_advicePanel{m_advice};
};

} // namespace puertas::editor
