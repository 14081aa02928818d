#include "editor/document/document.h"

namespace puertas::editor {

Document::Document(Level level) : m_current{std::move(level), {}}, m_problems(problemsOf(m_current.level))
{
    // A jump through many steps of the history is announced once.
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::announceChange);
}

Document::~Document()
{
    m_history.blockSignals(true); // It announces its own emptying, to listeners that are half destroyed.
}

void Document::select(Selection selection)
{
    if (selection == m_current.selection)
        return;
    m_current.selection = std::move(selection);
    emit selectionChanged();
    emit shownChanged();
}

void Document::commit(Text label, QString series)
{
    if (!m_preview)
        return;
    if (m_preview->level == level()) {
        select(m_preview->selection);
        dropPreview();
        return;
    }
    m_history.push(new EditCommand(m_current, *m_preview, std::move(label), std::move(series)));
}

void Document::dropPreview()
{
    if (std::exchange(m_preview, std::nullopt))
        emit shownChanged();
}

void Document::replace(Text label, Level level)
{
    if (propose(std::move(level), Selection()))
        commit(std::move(label));
}

bool Document::propose(Level level, const Result<Selection>& selection)
{
    const std::optional<Failure> failure =
        selection ? std::visit([](const auto& kind) { return exceededLimit(kind); }, level)
                  : selection.failure();
    if (failure) {
        emit refused(failure->message);
        return false;
    }
    m_preview = Snapshot{std::move(level), *selection};
    emit shownChanged();
    return true;
}

void Document::announceChange()
{
    m_preview.reset();
    m_problems = problemsOf(level());
    emit changed();
    emit selectionChanged();
    emit shownChanged();
}

} // namespace puertas::editor
