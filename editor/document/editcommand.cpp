#include "editor/document/editcommand.h"

namespace puertas::editor {

EditCommand::EditCommand(Snapshot& target, const Snapshot& edited, Text label, QString series)
    : m_target(target), m_changes{{target.work, edited.work}}, m_before(target.selection),
      m_after(edited.selection), m_series(std::move(series))
{
    bindText(&m_labelOwner, [this, label = std::move(label)] { setText(label()); });
}

void EditCommand::redo()
{
    for (const LevelChange& change : m_changes)
        change.bringTo(After, m_target.work);
    m_target.selection = m_after;
}

void EditCommand::undo()
{
    for (auto change = m_changes.rbegin(); change != m_changes.rend(); ++change)
        change->bringTo(Before, m_target.work);
    m_target.selection = m_before;
}

bool EditCommand::mergeWith(const QUndoCommand* command)
{
    const auto& next = static_cast<const EditCommand&>(*command);
    if (next.m_series != m_series || next.m_before != m_after)
        return false;
    m_changes.insert(m_changes.end(), next.m_changes.begin(), next.m_changes.end());
    m_after = next.m_after;
    return true;
}

} // namespace puertas::editor
