#pragma once

#include "editor/snake/analysis/mapanalysis.h"
#include "model/jobs/steppedjob.h"
#include "model/snake/analysis/advisor.h"
#include "model/snake/analysis/review.h"

namespace puertas::editor {

/// Runs the Review of a map as soon as its analysis has a verdict, and looks for suggestions: on request, or
/// by itself if the map cannot be won. An edit forgets all of it at once.
class MapReview : public QObject {
    Q_OBJECT

public:
    MapReview(Document& document, const MapAnalysis& analysis);

    /// Null until there is a verdict. Parts are only weighed in a map that can be won.
    const snake::Review::Findings* findings() const
    {
        return m_reviewing.task() ? &m_reviewing.task()->findings() : nullptr;
    }
    const std::optional<snake::Advisor>& advisor() const { return m_advising.task(); }
    bool isWinnable() const;
    /// That of the part on a cell; null if there is none yet.
    const snake::PartFinding* findingAt(Cell cell) const;

    bool isRunning() const
    {
        return m_reviewing.isRunning() || m_advising.isRunning() || m_tidying.isRunning();
    }
    bool isUnfinished() const
    {
        return m_reviewing.isUnfinished() || m_advising.isUnfinished() || m_tidying.isRunning();
    }
    /// Of the work that is unfinished.
    int percentDone() const;
    void stop();
    void resume();

    /// The map must be winnable.
    void suggest(snake::Aim aim);
    /// The map as a suggestion would leave it.
    Map mapWith(const snake::Suggestion& suggestion) const;
    void preview(const snake::Suggestion& suggestion);
    void dropPreview();
    void apply(const snake::Suggestion& suggestion);
    /// As one step of the history, once it is known which can go together.
    void removeIdleParts();

signals:
    void reviewChanged();
    void adviceChanged();
    void remarked(const QString& message);

private:
    void follow();
    Map seededMap() const;

    Document& m_document;
    const MapAnalysis& m_analysis;
    SteppedJob<snake::Review> m_reviewing{[this] { emit reviewChanged(); }};
    SteppedJob<snake::Advisor> m_advising{[this] { emit adviceChanged(); }};
    BackgroundJob m_tidying;
    bool m_isPreviewing = false;
};

} // namespace puertas::editor
