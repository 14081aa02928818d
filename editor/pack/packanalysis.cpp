#include "editor/pack/packanalysis.h"

#include "model/packs/outline.h"
#include "resources/drawing/levelpicture.h"

#include <set>

namespace puertas::editor {

PackAnalysis::PackAnalysis(const Document& document) : m_document(document), m_skin(document.as<Pack>().skin)
{
    connect(&document, &Document::changed, this, [this] {
        forgetRemoved();
        followSkin();
        announceIfAllJudged();
        keepWorkersBusy();
    });
    keepWorkersBusy();
}

const PackAnalysis::Finding& PackAnalysis::findingOf(const PackEntry& entry) const
{
    static const Finding nothingYet;
    const auto known = m_findings.find(entry.shared);
    return known == m_findings.end() ? nothingYet : known->second;
}

void PackAnalysis::forgetRemoved()
{
    std::set<LevelPtr> present;
    for (const PackEntry& entry : m_document.as<Pack>().entries)
        present.insert(entry.shared);
    std::erase_if(m_findings, [&](const auto& finding) { return !present.contains(finding.first); });
    for (Worker& worker : m_workers) {
        if (!present.contains(worker.level)) {
            worker.job.cancel();
            worker.level = nullptr;
        }
    }
}

void PackAnalysis::followSkin()
{
    if (std::exchange(m_skin, m_document.as<Pack>().skin) == m_document.as<Pack>().skin)
        return;
    m_drawing.cancel();
    m_wanted.clear();
    m_drawn.clear();
    for (auto& [level, finding] : m_findings)
        finding.thumbnail = {};
}

void PackAnalysis::wantThumbnail(const PackEntry& entry)
{
    if (std::ranges::count(m_wanted, entry.shared) == 0)
        m_wanted.push_back(entry.shared);
    drawNext();
}

void PackAnalysis::drawNext()
{
    constexpr std::size_t mostKept = 160;
    if (m_wanted.empty() || m_drawing.isRunning())
        return;
    const LevelPtr level = m_wanted.front();
    m_drawing.start([level, art = Art::asReceived(m_skin)](
                        const IsCancelled&) { return thumbnailOf(*level, thumbnailSize, art); },
                    [this, level](const QImage& thumbnail) {
                        std::erase(m_wanted, level);
                        m_findings[level].thumbnail = thumbnail;
                        m_drawn.push_back(level);
                        if (m_drawn.size() > mostKept) {
                            m_findings[m_drawn.front()].thumbnail = {};
                            m_drawn.erase(m_drawn.begin());
                        }
                        emit found(level.get());
                        drawNext();
                    });
}

void PackAnalysis::keepWorkersBusy()
{
    for (Worker& worker : m_workers)
        if (const LevelPtr level = worker.level ? nullptr : nextToStudy())
            study(worker, level);
}

PackAnalysis::LevelPtr PackAnalysis::nextToStudy() const
{
    LevelPtr toReview;
    for (const PackEntry& entry : m_document.as<Pack>().entries) {
        const Finding& finding = findingOf(entry);
        if (finding.isReviewed || std::ranges::count(m_workers, entry.shared, &Worker::level) > 0)
            continue;
        if (!finding.judgement)
            return entry.shared;
        if (!toReview)
            toReview = entry.shared;
    }
    return toReview;
}

void PackAnalysis::study(Worker& worker, const LevelPtr& level)
{
    const auto work = [level, judgement = m_findings[level].judgement](const IsCancelled& isCancelled) {
        return std::pair(judgement ? packs::reviewed(*level, *judgement, isCancelled)
                                   : packs::judge(*level, isCancelled),
                         ownRecordKeyOf(*level));
    };
    const auto take = [this, &worker, level](const std::pair<packs::Judgement, QString>& answer) {
        worker.level = nullptr;
        Finding& finding = m_findings[level];
        const bool wasJudged = finding.isReviewed = finding.judgement.has_value();
        std::tie(finding.judgement, finding.recordKey) = answer;
        emit found(level.get());
        if (!wasJudged)
            announceIfAllJudged();
        keepWorkersBusy();
    };
    static const auto room = std::make_shared<SearchRoom>(); // One for every pack that is open.
    worker.level = level;
    worker.job.start(
        [room = room, work](const IsCancelled& isCancelled) { return room->run(work, isCancelled); }, take);
}

void PackAnalysis::announceIfAllJudged()
{
    if (std::ranges::all_of(m_document.as<Pack>().entries, [this](const PackEntry& entry) {
            return findingOf(entry).judgement.has_value();
        }))
        emit allJudged();
}

std::vector<std::optional<int>> PackAnalysis::difficulties() const
{
    std::vector<std::optional<int>> difficulties;
    for (const PackEntry& entry : m_document.as<Pack>().entries) {
        const Finding& finding = findingOf(entry);
        if (!finding.isReviewed)
            break;
        difficulties.push_back(finding.judgement->difficulty);
    }
    return difficulties;
}

} // namespace puertas::editor
