#pragma once

#include <QDialog>

namespace puertas::editor {

/// The pages of `docs/`, which the program carries inside it.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);
};

} // namespace puertas::editor
