#pragma once

#include "resources/language/wording.h"

#include <QAction>

namespace puertas {

struct ActionSpec {
    QString name; ///< Its object name.
    Text text;
    QKeySequence shortcut = {};
    QString sprite = {};
};

/// Its text follows the language, and its tooltip shows its shortcut.
QAction* makeAction(QObject* owner, const ActionSpec& spec, std::function<void()> run);

} // namespace puertas
