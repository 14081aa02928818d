#include "editor/advice/advice.h"

namespace puertas::editor {

Advice::Advice(Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, &Advice::forget);
}

void Advice::take(const packs::Judgement& judgement)
{
    m_judgement = judgement;
    if (judgement.verdict == Verdict::Unwinnable)
        return suggest({advice::Aim::Kind::Repair});
    if (isWinnable())
        m_measuring.start(
            [level = m_document.level(), judgement](const IsCancelled& isCancelled) {
                return packs::difficultyOf(level, judgement, isCancelled);
            },
            [this](const Difficulty& difficulty) {
                m_difficulty = difficulty;
                m_judgement->difficulty = difficulty.score();
                emit changed();
            });
    emit changed();
}

void Advice::forget()
{
    m_isPreviewing = false;
    m_judgement.reset();
    m_difficulty.reset();
    m_measuring.cancel();
    m_advising.start({});
}

void Advice::suggest(advice::Aim aim)
{
    dropPreview();
    if (m_judgement)
        m_advising.start(advice::Advisor(m_document.level(), *m_judgement, aim));
}

Level Advice::levelWith(const advice::Suggestion& suggestion) const
{
    Level level = m_document.level();
    suggestion.tweak.apply(level);
    return level;
}

void Advice::preview(const advice::Suggestion& suggestion)
{
    m_isPreviewing = m_document.preview<Level>([&tweak = suggestion.tweak](Level& level) {
        tweak.apply(level);
        return tweak.cells.empty() ? Selection() : Selection(Area::around(tweak.cells));
    });
}

void Advice::dropPreview()
{
    if (std::exchange(m_isPreviewing, false))
        m_document.dropPreview();
}

void Advice::apply(const advice::Suggestion& suggestion)
{
    const advice::Tweak tweak = suggestion.tweak; // The edit forgets the suggestion.
    m_document.edit<Level>([tweak] { return tweak.describe(); }, tweak.apply);
}

} // namespace puertas::editor
