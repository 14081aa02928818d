#include "app/widgets/theme.h"

#include "resources/drawing/art.h"

#include <QRegularExpression>

namespace puertas {
namespace {

/// Lengths in `u` grow with the window.
const QString styleTemplate = R"(
* { font-family: "@family"; font-weight: bold; font-size: 15u; color: @text; }
QLabel[role="Logo"] { font-size: 54u; color: @accent; }
QLabel[role="Title"] { font-size: 30u; color: @accent; }
QLabel#overlayTitle { font-size: 25u; }
QLabel[role="Heading"] { font-size: 19u; color: @accent; }
QLabel[role="Speech"] { font-size: 19u; }
QLabel[role="Note"] { font-size: 13u; color: @muted; }
QLabel#details[role="Note"] { min-height: 34u; max-height: 34u; }
QFrame[panel="true"] { background: @panel; border: 3u solid @ink; border-radius: 14u; }
QFrame[current="true"] { border-color: @accent; }
QFrame[lit="true"] { background: @raised; border-color: @text; }
QPushButton, QLineEdit { background: @raised; border: 3u solid @ink; border-radius: 11u; padding: 5u 12u; outline: 0; }
puertas--Overlay QPushButton { padding: 5u 6u; }
QPushButton[primary="true"] { font-size: 19u; padding: 7u 12u; }
QPushButton:focus { background: @accent; color: @ink; border-color: @text; }
QPushButton:disabled, QLineEdit:disabled { background: @panel; color: @faint; border-color: @deep; }
QLabel:disabled { color: @faint; }
QLineEdit { selection-background-color: @accent; selection-color: @ink; }
QLineEdit:focus { border-color: @accent; }
QAbstractItemView { background: transparent; border: 0; outline: 0; }
)";

/// In screens and dialogs alike.
const QString barsTemplate = R"(
QScrollBar { background: @panel; border-radius: 6u; }
QScrollBar::handle { background: @raised; border: 2u solid @muted; border-radius: 6u; }
QScrollBar:disabled, QScrollBar::handle:disabled { background: transparent; border: none; }
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { background: none; width: 0; height: 0; }
QSlider { min-height: 26u; }
QSlider::groove { background: @raised; height: 8u; border-radius: 4u; }
QSlider::sub-page { background: @accent; border-radius: 4u; }
QSlider::handle { background: @text; border: 3u solid @ink; width: 16u; margin: -7u 0; border-radius: 10u; }
QSlider::handle:focus { background: @accent; border-color: @text; }
QScrollBar:vertical { width: 12u; }
QScrollBar:horizontal { height: 12u; }
QScrollBar::handle:vertical { min-height: 30u; }
)";

const QString frameTemplate = R"(
QDialog QTextBrowser { background: @text; color: @deep; font-weight: 500; }
QMenuBar, QMenu, QToolTip, QDialog, QDialog * { font-family: "@family"; font-weight: bold; font-size: 14u; color: @text; }
QMenuBar { background: @ink; }
QMenuBar::item { background: transparent; padding: 3u 10u; border-radius: 6u; }
QMenu, QToolTip { background: @panel; border: 2u solid @ink; padding: 4u; }
QMenu::item { padding: 4u 18u 4u 8u; border-radius: 6u; }
QMenu::item:selected, QMenuBar::item:selected { background: @accent; color: @ink; }
QMenu::item:disabled, QDialog *:disabled { color: @faint; }
QMenu::separator { background: @raised; height: 2u; margin: 4u 8u; }
QMenu::indicator { width: 16u; height: 16u; left: 4u; }
QMenu::indicator:checked, QDialog QCheckBox::indicator:checked { image: url(:/art/ui/check.svg); }
QDialog { background: @deep; }
QDialog QPushButton, QDialog QToolButton, QDialog QComboBox, QDialog QLineEdit, QDialog QCheckBox::indicator {
    background: @raised; border: 2u solid @ink; border-radius: 8u; outline: 0; }
QDialog QPushButton, QDialog QComboBox, QDialog QLineEdit { padding: 4u 12u; }
QDialog QPushButton:focus { background: @accent; color: @ink; border-color: @text; }
QDialog QComboBox:focus, QDialog QLineEdit:focus, QDialog QCheckBox::indicator:focus, QDialog QAbstractItemView:focus { border-color: @accent; }
QDialog QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QDialog QPushButton:disabled { background: @panel; }
QFileDialog { min-width: 780u; }
QFileDialog #sidebar { min-width: 110u; }
QDialog QCheckBox { outline: 0; }
QDialog QCheckBox::indicator { width: 20u; height: 20u; border-radius: 6u; }
QDialog QComboBox::drop-down { border: 0; width: 26u; }
QDialog QComboBox::down-arrow { image: url(:/art/ui/drop-down.svg); width: 14u; height: 14u; }
QDialog QComboBox { combobox-popup: 0; }
QDialog QAbstractItemView { background: @panel; border: 2u solid @ink; outline: 0; }
QDialog QAbstractItemView, QDialog QLineEdit { selection-background-color: @accent; selection-color: @ink; }
QDialog QAbstractItemView::item:selected { background: @accent; color: @ink; }
QDialog QHeaderView { border: 0; }
QDialog QHeaderView::section { background: @raised; border: 0; padding: 3u 6u; }
QDialog QTabWidget::pane { background: @panel; border: 2u solid @ink; border-radius: 10u; }
QDialog QTabWidget::tab-bar { left: 12u; }
QDialog QTabBar { outline: 0; }
QDialog QTabBar::tab { background: @panel; color: @muted; padding: 5u 16u; margin-right: 3u; border-top-left-radius: 8u; border-top-right-radius: 8u; }
QDialog QTabBar::tab:selected { background: @raised; color: @accent; }
QDialog QTabBar::tab:focus { background: @accent; color: @ink; }
)";

QString filledIn(const QString& rules, const Theme& theme, qreal scale)
{
    static const QRegularExpression length(R"((\d+)u\b)");
    QString sheet;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(rules)) {
        sheet += rules.sliced(copied, match.capturedStart() - copied);
        sheet += QString::number(int(match.captured(1).toInt() * scale)) + "px";
        copied = match.capturedEnd();
    }
    sheet += rules.sliced(copied);

    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@ink", Theme::ink},         {"@text", Theme::text},
        {"@muted", Theme::mutedText}, {"@panel", theme.panel},
        {"@raised", theme.raised},    {"@accent", theme.accent},
        {"@deep", theme.deep},        {"@faint", theme.raised.lighter(125)}};
    for (const auto& [name, color] : colors)
        sheet.replace(name, color.name());
    return sheet.replace("@family", gameFontFamily);
}

} // namespace

Theme Theme::tintedBy(const Skin& skin) const
{
    Theme tinted = *this;
    if (skin.background) {
        const Shades shades(*skin.background);
        tinted = {shades.deep, shades.panel, shades.raised, accent, skyline};
    }
    if (skin.accent)
        tinted.accent = legibleAccent(*skin.accent);
    return tinted;
}

QString Theme::styleSheet(qreal scale) const
{
    return filledIn(styleTemplate + barsTemplate, *this, scale);
}

QString Theme::frameStyleSheet() const
{
    return filledIn(frameTemplate + barsTemplate, *this, 1);
}

} // namespace puertas
