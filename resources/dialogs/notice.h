#pragma once

#include <QString>

class QWidget;

namespace puertas {

/// Tells the user that something went wrong, in plain text, without blocking the caller.
void showNotice(QWidget* window, const QString& headline, const QString& details);

} // namespace puertas
