#include "app/session/tutor.h"

#include "app/scene/callout.h"
#include "app/storage/settings.h"

namespace puertas {

Tutor::Tutor(std::unique_ptr<Rulebook> rulebook, Settings& settings, GameView& view, BoardView& board)
    : m_rulebook(std::move(rulebook)), m_settings(settings), m_view(view),
      m_callout(new Callout(board, [rulebook = m_rulebook](Cell cell) { return rulebook->worthOf(cell); }))
{
    m_stay.setSingleShot(true);
    m_stay.setInterval(12'000);
    m_stay.callOnTimeout(this, &Tutor::dismiss);
    m_dwell.setSingleShot(true);
    m_dwell.setInterval(450); // Or it would flash at a pointer that is only passing.
    m_dwell.callOnTimeout(this, [this] { lookUp(m_pointedAt); });

    connect(&board, &BoardView::cellPointedAt, this, &Tutor::pointAt);
    connect(&board, &BoardView::cellClicked, this, [this] { pointAt({}); });
    connect(&board, &BoardView::draggedTo, this, &Tutor::dismiss);
    connect(&board, &BoardView::lookMoved, this, [this, &board] {
        endLesson(true);
        lookUp(board.lookedAt());
        if (!m_callout->isHidden())
            emit m_view.mentioned(verbatim(m_callout->words()));
    });
}

void Tutor::review()
{
    m_dwell.stop();
    if (hasBeenRead())
        endLesson(true);
    if (!m_lesson) {
        const QStringList given = m_settings.lessonsGiven();
        const std::vector<Lesson> due = m_rulebook->lessonsDue();
        const auto fresh =
            std::ranges::find_if(due, [&](const Lesson& lesson) { return !given.contains(lesson.name); });
        if (fresh != due.end()) {
            m_lesson = *fresh;
            m_stay.start();
            emit m_view.mentioned(fresh->rule);
        }
    }
    show(m_lesson);
}

void Tutor::dismiss()
{
    endLesson(hasBeenRead());
    show({});
}

void Tutor::pointAt(std::optional<Cell> cell)
{
    if (cell && m_callout->hides(*cell))
        endLesson(hasBeenRead());
    show(m_lesson);
    m_pointedAt = cell;
    m_dwell.start();
}

void Tutor::lookUp(std::optional<Cell> cell)
{
    const std::optional<Lesson> found = cell ? m_rulebook->lessonAt(*cell) : std::nullopt;
    show(found ? found : m_lesson);
}

bool Tutor::hasBeenRead() const
{
    constexpr int readingTime = 4500;
    return m_stay.remainingTime() < m_stay.interval() - readingTime;
}

void Tutor::endLesson(bool isGiven)
{
    m_stay.stop();
    if (const std::optional<Lesson> lesson = std::exchange(m_lesson, {}); lesson && isGiven)
        m_settings.noteLessonGiven(lesson->name);
}

void Tutor::show(const std::optional<Lesson>& lesson)
{
    if (lesson)
        m_callout->pointAt(lesson->cell(), lesson->rule, lesson->numbersSides);
    else
        m_callout->hide();
}

} // namespace puertas
