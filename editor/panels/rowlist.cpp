#include "editor/panels/rowlist.h"

#include "resources/drawing/sprites.h"

namespace puertas::editor {

RowList::RowList(const QString& name, const Text& description)
{
    setObjectName(name);
    setIconSize({22, 22});
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    bindText(this, &QWidget::setAccessibleName, description);
}

void RowList::list(const std::vector<Row>& rows, int current)
{
    const QSignalBlocker quiet(this);
    QPixmap blank(iconSize()); // So that the texts line up.
    blank.fill(Qt::transparent);
    while (count() > std::ssize(rows))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (row < count() && rows[row] == m_rows[row])
            continue;
        QListWidgetItem* shown = row < count() ? item(row) : new QListWidgetItem(this);
        shown->setText(rows[row].text);
        shown->setIcon(rows[row].sprite.isEmpty() ? QIcon(blank) : sprites::icon(rows[row].sprite));
        shown->setSizeHint({0, std::max(iconSize().height(), fontMetrics().height()) + 4});
    }
    m_rows = rows;
    setCurrentRow(std::min(std::max(current, 0), count() - 1));
}

} // namespace puertas::editor
