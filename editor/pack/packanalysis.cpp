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
        judgeNext();
    });
    judgeNext();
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
    if (!present.contains(m_beingJudged))
        m_judging.cancel();
    if (!present.contains(m_beingReviewed))
        m_reviewing.cancel();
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

void PackAnalysis::judgeNext()
{
    const std::vector<PackEntry>& entries = m_document.as<Pack>().entries;
    const auto next =
        std::ranges::find_if(entries, [this](const PackEntry& entry) { return !findingOf(entry).judgement; });
    if (next == entries.end()) {
        emit allJudged();
        return reviewNext();
    }
    if (m_judging.isRunning())
        return;
    m_beingJudged = next->shared;
    m_judging.start(
        [level = m_beingJudged](const IsCancelled& isCancelled) {
            return std::pair(packs::judge(*level, isCancelled), ownRecordKeyOf(*level));
        },
        [this](const std::pair<packs::Judgement, QString>& answer) {
            Finding& finding = m_findings[m_beingJudged];
            std::tie(finding.judgement, finding.recordKey) = answer;
            emit found(m_beingJudged.get());
            judgeNext();
        });
}

void PackAnalysis::reviewNext()
{
    const std::vector<PackEntry>& entries = m_document.as<Pack>().entries;
    const auto next = std::ranges::find_if(
        entries, [this](const PackEntry& entry) { return !findingOf(entry).isReviewed; });
    // A level may have been edited while another was being reviewed.
    if (next == entries.end() || !findingOf(*next).judgement || m_reviewing.isRunning())
        return;
    m_beingReviewed = next->shared;
    const auto review = [level = m_beingReviewed,
                         judgement = *findingOf(*next).judgement](const IsCancelled& isCancelled) {
        return packs::reviewed(*level, judgement, isCancelled);
    };
    m_reviewing.start(review, [this](const packs::Judgement& judgement) {
        Finding& finding = m_findings[m_beingReviewed];
        finding.isReviewed = true;
        finding.judgement = judgement;
        emit found(m_beingReviewed.get());
        reviewNext();
    });
}

std::vector<int> PackAnalysis::spikes() const
{
    std::vector<std::optional<int>> difficulties;
    for (const PackEntry& entry : m_document.as<Pack>().entries) {
        const Finding& finding = findingOf(entry);
        if (!finding.isReviewed)
            break;
        difficulties.push_back(finding.judgement->difficulty);
    }
    return packs::spikesAmong(difficulties);
}

} // namespace puertas::editor
