#pragma once

#include <QMessageBox>

namespace puertas::editor {

using StandardAnswer = QMessageBox::StandardButton;

// Each is about the level with that title, and waits for the answer.

/// Save, Discard or Cancel.
StandardAnswer askWhetherToSave(QWidget* parent, const QString& title);
/// For a file that another program has changed.
bool askWhetherToOverwrite(QWidget* parent, const QString& title);

} // namespace puertas::editor
