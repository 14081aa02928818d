#include "editor/snake/resizedialog.h"

#include "editor/panels/labels.h"
#include "editor/snake/edits/mapedits.h"
#include "model/rules/core/limits.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace puertas::editor {

ResizeDialog::ResizeDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_size(makeHeading()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setAttribute(Qt::WA_DeleteOnClose);
    bindText(this, &QWidget::setWindowTitle, [] { return tr("Cambiar el tamaño"); });
    QLabel* help = makeParagraph();
    bindText(help, &QLabel::setText,
             [] { return tr("Cuántas celdas agregar de cada lado. Un número negativo las quita."); });
    m_size->setAlignment(Qt::AlignCenter);

    auto* sides = new QWidget;
    sides->setLayoutDirection(Qt::LeftToRight); // They are the map's.
    auto* grid = new QGridLayout(sides);
    grid->setContentsMargins({});
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : QWidgetList{help, sides, m_buttons})
        column->addWidget(part);

    //: The field for how many cells to add or remove at the map's top edge.
    m_top = addSide(
        *grid, "top", [] { return tr("Por arriba"); }, 0, 1);
    //: The field for how many cells to add or remove at the map's left edge.
    m_left = addSide(
        *grid, "left", [] { return tr("Por la izquierda"); }, 1, 0);
    //: The field for how many cells to add or remove at the map's right edge.
    m_right = addSide(
        *grid, "right", [] { return tr("Por la derecha"); }, 1, 2);
    //: The field for how many cells to add or remove at the map's bottom edge.
    m_bottom = addSide(
        *grid, "bottom", [] { return tr("Por abajo"); }, 2, 1);
    grid->addWidget(m_size, 1, 1);

    m_top->setFocus();
    m_top->selectAll();

    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &Document::changed, this, &QDialog::reject); // A reload takes the preview away.
    preview();
}

void ResizeDialog::done(int result)
{
    m_document.disconnect(this);
    if (result == Accepted)
        m_document.commit([] { return tr("Cambiar el tamaño"); });
    else
        m_document.dropPreview();
    QDialog::done(result);
}

QSpinBox* ResizeDialog::addSide(QGridLayout& grid, const QString& name, const Text& label, int row,
                                int column)
{
    auto* spin = new QSpinBox;
    auto* caption = new QLabel;
    spin->setObjectName(name);
    spin->setRange(1 - limits::mapSide, limits::mapSide - 1);
    bindText(spin, &QWidget::setAccessibleName, label);
    bindText(caption, &QLabel::setText, label);
    connect(spin, &QSpinBox::valueChanged, this, &ResizeDialog::preview);

    auto* side = new QVBoxLayout;
    side->addWidget(caption, 0, Qt::AlignCenter);
    side->addWidget(spin);
    grid.addLayout(side, row, column);
    return spin;
}

void ResizeDialog::preview()
{
    const QMargins growth(m_left->value(), m_top->value(), m_right->value(), m_bottom->value());
    const Area before = m_document.as<Map>().pieces.area();
    const QSize size = QSize(before.width, before.height).grownBy(growth);
    m_size->setText(QString("%1×%2").arg(size.width()).arg(size.height()));
    const bool isPossible = m_document.preview<Map>([&](Map& map) -> Result<Selection> {
        if (size.isEmpty())
            return Failure{tr("Tiene que quedar al menos una celda.")};
        editor::resize(map, growth);
        return Selection();
    });
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isPossible);
}

} // namespace puertas::editor
