#pragma once

#include <QWidget>

namespace puertas {

/// A label, a caption or a paragraph, as it is on screen.
struct ShownText {
    QString text;
    QRect area; ///< In its window.
    const QWidget* widget;
    bool isCutOff = false; ///< Only a label or a button knows. Whatever else has no room ends in an ellipsis.
};

/// Leaves out those of other windows, such as its dialogs.
QList<QWidget*> widgetsShownIn(const QWidget& window);

/// Labels and buttons are asked. Any other widget is made to paint itself, and what it writes is noted, so
/// this reaches menus, lists and scenes without their knowing.
std::vector<ShownText> textsIn(QWidget& window);

} // namespace puertas
