#pragma once

#include "editor/panels/reportpanel.h"
#include "editor/tower/analysis/toweranalysis.h"

namespace puertas::editor {

/// Says how long a tower takes, and whether it favours a side.
class TowerReport : public ReportPanel {
    Q_OBJECT

public:
    TowerReport(const Document& document, const TowerAnalysis& analysis);

signals:
    void routesToggled(bool shown);
    void unreachedToggled(bool shown);
    void draughtsToggled(bool shown);

private:
    void refresh();

    const TowerAnalysis& m_analysis;
};

} // namespace puertas::editor
