#pragma once

#include "editor/document/document.h"
#include "model/jobs/backgroundjob.h"
#include "model/jobs/searchroom.h"
#include "model/packs/judging.h"

#include <QImage>

#include <map>

namespace puertas::editor {

/// Pictures and judges a pack's levels, off the UI thread and on every core. What it has found of a level
/// holds until that level is edited.
class PackAnalysis : public QObject {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{384, 240};

    struct Finding {
        QImage thumbnail;
        std::optional<packs::Judgement> judgement; ///< It comes later.
        QString recordKey;                         ///< With the judgement.
        bool isReviewed = false;                   ///< That comes once none is left to judge.
    };

    explicit PackAnalysis(const Document& document);

    const Finding& findingOf(const PackEntry& entry) const;
    /// Of the levels from the first on, as far as they are reviewed.
    std::vector<std::optional<int>> difficulties() const;
    /// The levels that are far harder than those beside them, as far as is known.
    std::vector<int> spikes() const { return packs::spikesAmong(difficulties()); }
    /// Only the pictures that are asked for are drawn, and only so many are kept.
    void wantThumbnail(const PackEntry& entry);

signals:
    void found(const puertas::Level* level);
    void allJudged();

private:
    using LevelPtr = std::shared_ptr<const Level>;

    struct Worker {
        BackgroundJob job;
        LevelPtr level; ///< Null while it is idle.
    };

    void forgetRemoved();
    void followSkin();
    void drawNext();
    void announceIfAllJudged();
    void keepWorkersBusy();
    /// The first level that nobody is working on and that is not judged or, with none such, not reviewed.
    LevelPtr nextToStudy() const;
    void study(Worker& worker, const LevelPtr& level);

    const Document& m_document;
    Skin m_skin; ///< That of the thumbnails.
    std::map<LevelPtr, Finding> m_findings;
    std::vector<LevelPtr> m_wanted;
    std::vector<LevelPtr> m_drawn; ///< Oldest first.
    BackgroundJob m_drawing;
    std::vector<Worker> m_workers = std::vector<Worker>(SearchRoom::seats());
};

} // namespace puertas::editor
