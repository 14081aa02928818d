#pragma once

#include "editor/advice/advice.h"
#include "editor/snake/analysis/mapanalysis.h"
#include "model/snake/analysis/review.h"

namespace puertas::editor {

/// A map's advice, and its Review, which runs as soon as its analysis has a verdict.
class MapReview : public Advice {
    Q_OBJECT

public:
    MapReview(Document& document, const MapAnalysis& analysis);

    /// Null until there is a verdict. Parts are only weighed in a map that can be won.
    const snake::Review::Findings* findings() const
    {
        return m_reviewing.task() ? &m_reviewing.task()->findings() : nullptr;
    }
    /// That of the part on a cell; null if there is none yet.
    const snake::PartFinding* findingAt(Cell cell) const;

    bool isRunning() const override
    {
        return m_reviewing.isRunning() || m_tidying.isRunning() || Advice::isRunning();
    }
    bool isUnfinished() const override
    {
        return m_reviewing.isUnfinished() || m_tidying.isRunning() || Advice::isUnfinished();
    }
    int percentDone() const override
    {
        return m_reviewing.isUnfinished() ? m_reviewing.percentDone() : Advice::percentDone();
    }
    void stop() override;
    void resume() override;

    /// As one step of the history, once it is known which can go together.
    void removeIdleParts();

signals:
    void reviewChanged();
    void remarked(const QString& message);

private:
    void follow();
    Map seededMap() const;

    const MapAnalysis& m_analysis;
    SteppedJob<snake::Review> m_reviewing{[this] { emit reviewChanged(); }};
    BackgroundJob m_tidying;
};

} // namespace puertas::editor
