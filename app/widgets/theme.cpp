#include "app/widgets/theme.h"

#include <QRegularExpression>

namespace puertas {
namespace {

/// Lengths in `u` grow with the window.
const QString styleTemplate = R"(
* { font-family: "@family"; font-weight: bold; font-size: 15u; color: @text; }
QLabel[role="Logo"] { font-size: 54u; color: @accent; }
QLabel[role="Title"] { font-size: 30u; color: @accent; }
QLabel[role="Heading"] { font-size: 19u; color: @accent; }
QLabel[role="Note"] { font-size: 13u; color: @muted; }
QFrame[panel="true"] { background: @panel; border: 3u solid @ink; border-radius: 14u; }
QFrame[current="true"] { border-color: @accent; }
QPushButton, QLineEdit { background: @raised; border: 3u solid @ink; border-radius: 11u; padding: 5u 12u; outline: 0; }
QPushButton[primary="true"] { font-size: 19u; padding: 7u 12u; }
QPushButton:focus { background: @accent; color: @ink; border-color: @text; }
QPushButton:disabled, QLineEdit:disabled { background: @panel; color: @faint; border-color: @deep; }
QLabel:disabled { color: @faint; }
QLineEdit { selection-background-color: @accent; selection-color: @ink; }
QLineEdit:focus { border-color: @accent; }
QListView { background: transparent; border: 0; outline: 0; }
QScrollBar { background: @panel; width: 12u; border-radius: 6u; }
QScrollBar::handle { background: @raised; border: 2u solid @muted; min-height: 30u; border-radius: 6u; }
QScrollBar:disabled, QScrollBar::handle:disabled { background: transparent; border: none; }
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { background: none; height: 0; }
QSlider { min-height: 26u; }
QSlider::groove { background: @raised; height: 8u; border-radius: 4u; }
QSlider::sub-page { background: @accent; border-radius: 4u; }
QSlider::handle { background: @text; border: 3u solid @ink; width: 16u; margin: -7u 0; border-radius: 10u; }
QSlider::handle:focus { background: @accent; border-color: @text; }
QMenu, QToolTip { background: @panel; }
QMenu::item:selected { background: @accent; color: @ink; }
)";

} // namespace

QString Theme::styleSheet(qreal scale) const
{
    static const QRegularExpression length(R"((\d+)u\b)");
    QString sheet;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(styleTemplate)) {
        sheet += styleTemplate.sliced(copied, match.capturedStart() - copied);
        sheet += QString::number(int(match.captured(1).toInt() * scale)) + "px";
        copied = match.capturedEnd();
    }
    sheet += styleTemplate.sliced(copied);

    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@ink", ink},       {"@text", text},     {"@muted", mutedText}, {"@panel", panel},
        {"@raised", raised}, {"@accent", accent}, {"@deep", deep},       {"@faint", raised.lighter(125)}};
    for (const auto& [name, color] : colors)
        sheet.replace(name, color.name());
    return sheet.replace("@family", gameFontFamily);
}

} // namespace puertas
