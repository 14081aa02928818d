#pragma once

#include "editor/document/document.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QGridLayout;
class QSpinBox;

namespace puertas::editor {

/// Adds or removes rows and columns on any side of a map, which shows the result meanwhile.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(Document& document, QWidget* parent);

    void done(int result) override;

private:
    QSpinBox* addSide(QGridLayout& grid, const QString& name, const Text& label, int row, int column);
    void preview();

    Document& m_document;
    QLabel* m_size;
    QDialogButtonBox* m_buttons;
    QSpinBox* m_top = nullptr;
    QSpinBox* m_left = nullptr;
    QSpinBox* m_right = nullptr;
    QSpinBox* m_bottom = nullptr;
};

} // namespace puertas::editor
