#pragma once

#include "editor/document/levelchange.h"
#include "editor/document/selection.h"
#include "model/pack.h"
#include "resources/language/wording.h"

#include <QUndoCommand>

namespace puertas::editor {

/// All that undo brings back.
struct Snapshot {
    Work work;
    Selection selection;
};

/// One step of the history. Edits are plain functions on a level, and this keeps what they changed, so
/// none of them needs an inverse of its own.
class EditCommand final : public QUndoCommand {
public:
    /// Consecutive commands of one non-empty `series`, on one selection, become a single step.
    EditCommand(Snapshot& target, const Snapshot& edited, Text label, QString series);

    void redo() override;
    void undo() override;
    int id() const override { return m_series.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    Snapshot& m_target;
    std::vector<LevelChange> m_changes;
    Selection m_before;
    Selection m_after;
    QString m_series;
    QObject m_labelOwner;
};

} // namespace puertas::editor
