#pragma once

#include "model/core/result.h"

class QWidget;

/// What both windows do with a share code that a chat would cut.
namespace puertas {

QString longCodeText(const QString& code);
/// Asks where, and saves what the code holds as a file. Returns what to tell the user, which is nothing if
/// they cancel. The name is for a code that holds no level or pack.
Result<QString> saveToSend(QWidget* parent, const QString& code, const QString& name = {});

} // namespace puertas
