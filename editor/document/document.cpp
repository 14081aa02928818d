#include "editor/document/document.h"

namespace puertas::editor {

namespace {

/// Those of a pack's levels are their own.
Problems problemsOfWork(const Work& work)
{
    if (const Level* level = std::get_if<Level>(&work))
        return problemsOf(*level);
    Problems problems;
    warnOfUnknownKeys(problems, infoOfWork(work));
    return problems;
}

} // namespace

Document::Document(Work work) : m_current{std::move(work), {}}, m_problems(problemsOfWork(m_current.work))
{
    // A jump through many steps of the history is announced once.
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::announceChange);
}

Document::~Document()
{
    m_history.blockSignals(true); // It announces its own emptying, to listeners that are half destroyed.
}

std::optional<Cell> Document::selectedCell() const
{
    const Area* area = selected<Area>();
    return area && *area == Area{area->origin} ? std::optional(area->origin) : std::nullopt;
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
    if (m_shown.work == work()) {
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

void Document::replace(Text label, Work work)
{
    if (Pack* pack = std::get_if<Pack>(&work))
        pack->takeHandlesFrom(as<Pack>());
    if (propose(std::move(work), Selection()))
        commit(std::move(label));
}

bool Document::propose(Work work, const Result<Selection>& selection)
{
    const std::optional<Failure> failure =
        selection ? visitWork([](const auto& kind) { return exceededLimit(kind); }, work)
                  : selection.failure();
    if (failure) {
        emit refused(failure->message);
        return false;
    }
    show({std::move(work), *selection}, true);
    return true;
}

void Document::show(Snapshot snapshot, bool isPreview)
{
    const Snapshot before = std::exchange(m_shown, std::move(snapshot));
    const bool wasPreview = std::exchange(m_isPreviewing, isPreview);
    if (before.work != m_shown.work)
        emit shownLevelChanged(LevelChange(before.work, m_shown.work));
    if (before.selection != m_shown.selection)
        emit shownSelectionChanged();
    if (wasPreview != isPreview)
        emit previewingChanged();
    emit shownChanged();
}

void Document::announceChange()
{
    m_series = {};
    m_problems = problemsOfWork(work());
    show(m_current, false);
    emit changed();
    emit selectionChanged();
}

} // namespace puertas::editor
