#pragma once

#include "app/widgets/button.h"
#include "app/widgets/theme.h"

#include <QBoxLayout>

namespace puertas {

class PrizeRow;

/// A card with a few buttons, over the whole of its parent: the pause menu, or an ending.
class Overlay : public QWidget {
    Q_OBJECT

public:
    /// In the centre it dims everything. At a side it takes the place of the panels there, the scene stays
    /// where it is, and the pictures land one by one.
    Overlay(QWidget* parent, const Theme& theme, const QStringList& pictures, const Text& title,
            Qt::Alignment side);

    /// In place of what it showed before.
    void showResult(const QStringList& pictures, const QString& picturesInWords,
                    const std::vector<Text>& lines);
    /// Enter and a click press it, but not Space, which the player may still be using for the game.
    void addButton(const QString& name, const Text& caption, std::function<void()> action);
    /// A small one, in the row of the last.
    void addBeside(const QString& name, const Text& caption, std::function<void()> action);
    /// Shows it, with the focus on its first button.
    void open();
    void pressFirstButton() { m_first->click(); }

signals:
    void prizeLanded();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void cover();

    bool m_isAtASide;
    QColor m_sideColor;
    QWidget* m_strip = nullptr;
    PrizeRow* m_prizes;
    QVBoxLayout* m_lines;
    QVBoxLayout* m_buttons;
    Button* m_first = nullptr;
};

} // namespace puertas
