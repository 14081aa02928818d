#pragma once

#include <QMessageBox>

namespace puertas::editor {

// Each is about the level with that title, and waits for the answer.

/// Save, Discard or Cancel.
QMessageBox::StandardButton askWhetherToSave(QWidget* parent, const QString& title);
/// For a file that another program has changed.
bool askWhetherToOverwrite(QWidget* parent, const QString& title);

} // namespace puertas::editor
