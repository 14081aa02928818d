#pragma once

#include "editor/document/document.h"
#include "model/jobs/backgroundjob.h"
#include "model/packs/judging.h"

#include <QImage>

#include <map>

namespace puertas::editor {

/// Pictures and judges a pack's levels, one at a time and off the UI thread. What it has found of a level
/// holds until that level is edited.
class PackAnalysis : public QObject {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{384, 240};

    struct Finding {
        QImage thumbnail;
        std::optional<packs::Judgement> judgement; ///< It comes later.
        QString recordKey;                         ///< With the judgement.
        bool isReviewed = false;                   ///< That comes once all are judged.
    };

    explicit PackAnalysis(const Document& document);

    const Finding& findingOf(const PackEntry& entry) const;
    /// The missions that are far harder than those beside them, as far as is known.
    std::vector<int> spikes() const;
    /// Only the pictures that are asked for are drawn, and only so many are kept.
    void wantThumbnail(const PackEntry& entry);

signals:
    void found(const puertas::Level* level);
    void allJudged();

private:
    using LevelPtr = std::shared_ptr<const Level>;

    void forgetRemoved();
    void followSkin();
    void drawNext();
    void judgeNext();
    void reviewNext();

    const Document& m_document;
    Skin m_skin; ///< That of the thumbnails.
    std::map<LevelPtr, Finding> m_findings;
    std::vector<LevelPtr> m_wanted;
    std::vector<LevelPtr> m_drawn; ///< Oldest first.
    LevelPtr m_beingJudged;
    LevelPtr m_beingReviewed;
    BackgroundJob m_drawing;
    BackgroundJob m_judging;
    BackgroundJob m_reviewing;
};

} // namespace puertas::editor
