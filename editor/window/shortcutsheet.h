#pragma once

#include "editor/panels/palette.h"

#include <QDialog>

class QMenuBar;

namespace puertas::editor {

/// Every key that works now, read from the menus and the palette, so it cannot fall behind them.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    /// Without a level there is no palette.
    ShortcutSheet(const QMenuBar& menus, const Palette* palette, QWidget* parent);
};

} // namespace puertas::editor
