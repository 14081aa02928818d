#include "editor/pack/players/packfeedback.h"

namespace puertas::editor {

PackFeedback::PackFeedback(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, &PackFeedback::follow);
    reload();
}

const packs::LevelFeedback* PackFeedback::of(const PackEntry& entry) const
{
    const auto known = std::ranges::find(m_entries, entry.handle, &PackEntry::handle);
    const bool holds =
        known != m_entries.end() && known->shared == entry.shared && !m_feedback.levels.empty();
    return holds ? &m_feedback.levels[known - m_entries.begin()] : nullptr;
}

void PackFeedback::reload()
{
    m_reading.start([](const IsCancelled&) { return packs::keptReports(); },
                    [this](std::vector<Report> kept) {
                        m_kept = std::move(kept);
                        follow();
                    });
}

void PackFeedback::follow()
{
    if (m_kept.empty() && reports().empty())
        return m_weighing.cancel();
    const Pack& pack = m_document.as<Pack>();
    m_weighing.start(
        [pack, kept = m_kept](const IsCancelled& isCancelled) {
            return packs::feedbackOn(pack, kept, isCancelled);
        },
        [this, entries = pack.entries](packs::Feedback feedback) {
            m_feedback = std::move(feedback);
            m_entries = entries;
            emit changed();
        });
}

} // namespace puertas::editor
