#pragma once

#include <QMessageBox>

namespace puertas {

/// Tells the user something, in plain text, without blocking the caller.
void showNotice(QWidget* window, const QString& headline, const QString& details,
                QMessageBox::Icon icon = QMessageBox::Warning);

} // namespace puertas
