#pragma once

#include "editor/pack/packanalysis.h"
#include "editor/panels/propertyform.h"
#include "editor/panels/reportpanel.h"

namespace puertas::editor {

/// A pack's own texts, and the chapter of its selected level.
class PackProperties : public PropertyForm {
    Q_OBJECT

public:
    explicit PackProperties(Document& document);
};

/// Says which of a pack's levels cannot be played or won, over a plot of their difficulty, and which stand
/// out or have idle parts.
class PackReport : public ReportPanel {
    Q_OBJECT

public:
    PackReport(const Document& document, const PackAnalysis& analysis);

private:
    void refresh();
    void writeAdvice();

    const Document& m_document;
    const PackAnalysis& m_analysis;
    QWidget* m_curve;
    QLabel* m_advice;
};

} // namespace puertas::editor
