#pragma once

#include "editor/pack/sendingnotes.h"
#include "editor/panels/reportpanel.h"
#include "model/advice/packorder.h"

class QPushButton;

namespace puertas::editor {

/// What to know before sending a pack: which levels cannot be played or won, the sending notes, a plot of the
/// levels' difficulty, which stand out or have idle parts, and a better order.
class PackReport : public ReportPanel {
    Q_OBJECT

public:
    PackReport(Document& document, const PackAnalysis& analysis);

    SendingNotes& notes() const { return *m_notes; }

private:
    void refresh();
    void writeAdvice();
    void proposeOrder();
    void reorder();

    Document& m_document;
    const PackAnalysis& m_analysis;
    SendingNotes* m_notes;
    QWidget* m_curve;
    QLabel* m_advice;
    QLabel* m_orderNote;
    QPushButton* m_reorder;
    std::optional<advice::Order> m_order;
};

} // namespace puertas::editor
