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
    m_series = {};
    emit selectionChanged();
    if (!m_isPreviewing)
        show(m_current, false);
}

void Document::commit(Text label, QString series)
{
    if (!m_isPreviewing)
        return;
    if (m_shown.level == level()) {
        select(m_shown.selection);
        dropPreview();
        return;
    }
    m_history.push(new EditCommand(m_current, m_shown, std::move(label), std::move(series)));
}

void Document::dropPreview()
{
    if (m_isPreviewing)
        show(m_current, false);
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
    show({std::move(level), *selection}, true);
    return true;
}

void Document::show(Snapshot snapshot, bool isPreview)
{
    const Snapshot before = std::exchange(m_shown, std::move(snapshot));
    const bool wasPreview = std::exchange(m_isPreviewing, isPreview);
    if (before.level != m_shown.level)
        emit shownLevelChanged(LevelChange(before.level, m_shown.level));
    if (before.selection != m_shown.selection)
        emit shownSelectionChanged();
    if (wasPreview != isPreview)
        emit previewingChanged();
    emit shownChanged();
}

void Document::announceChange()
{
    m_series = {};
    m_problems = problemsOf(level());
    show(m_current, false);
    emit changed();
    emit selectionChanged();
}

} // namespace puertas::editor
