#pragma once

#include "editor/pack/packanalysis.h"
#include "model/packs/outline.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace puertas::editor {

/// What a pack's receiver will meet besides its levels: its languages, its faults, and what has changed
/// since the edition that was last sent.
class SendingNotes : public QWidget {
    Q_OBJECT

public:
    SendingNotes(Document& document, const PackAnalysis& analysis);

    /// For when an edition may have been sent.
    void recall();

signals:
    void sendChosen();
    void remarked(const QString& message);

private:
    void refresh();
    QStringList describeLanguages() const;
    QStringList describeEdition(const std::optional<packs::Outline>& outline) const;
    /// Nothing until all the levels have been looked at.
    std::optional<packs::Outline> outline() const;
    void markAsSent();

    Document& m_document;
    const PackAnalysis& m_analysis;
    LevelInfo m_recalledFor;
    std::optional<packs::Outline> m_lastSent;
    QLabel* m_warnings;
    QLabel* m_languages;
    QLabel* m_edition;
    QPushButton* m_nextEdition;
    QPushButton* m_mark;
};

} // namespace puertas::editor
