#pragma once

#include "editor/document/document.h"
#include "model/jobs/backgroundjob.h"
#include "model/packs/feedback.h"

namespace puertas::editor {

/// What the kept reports say of a pack. It is worked out off the UI thread, and again after every edit.
class PackFeedback : public QObject {
    Q_OBJECT

public:
    explicit PackFeedback(const Document& document);

    const std::vector<Report>& reports() const { return m_feedback.reports; }
    /// Null without reports, and for a level that has just been added or edited.
    const packs::LevelFeedback* of(const PackEntry& entry) const;

    /// Reads the kept reports again.
    void reload();

signals:
    void changed();

private:
    void follow();

    const Document& m_document;
    std::vector<Report> m_kept;
    packs::Feedback m_feedback;
    std::vector<PackEntry> m_entries; ///< Those that the feedback is about.
    BackgroundJob m_reading;
    BackgroundJob m_weighing;
};

} // namespace puertas::editor
