#pragma once

#include "editor/document/document.h"
#include "model/halloween/streetreview.h"
#include "model/jobs/steppedjob.h"

namespace puertas::editor {

/// Reviews a document's street after each edit, off the UI thread. An edit empties its findings at once.
class StreetAnalysis : public QObject {
    Q_OBJECT

public:
    explicit StreetAnalysis(const Document& document)
    {
        const auto restart = [this, &document] {
            m_job.start(hasErrors(document.problems())
                            ? std::nullopt
                            : std::optional(halloween::StreetReview(document.as<halloween::Street>())));
        };
        connect(&document, &Document::changed, this, restart);
        restart();
    }

    halloween::StreetReview::Findings findings() const
    {
        return m_job.task() ? m_job.task()->findings() : halloween::StreetReview::Findings();
    }
    bool isRunning() const { return m_job.isRunning(); }

signals:
    void changed();

private:
    SteppedJob<halloween::StreetReview> m_job{[this] { emit changed(); }};
};

} // namespace puertas::editor
