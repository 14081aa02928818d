#pragma once

#include <QBoxLayout>
#include <QFrame>

#include <variant>

/// Shorthand that lets a screen's code have the shape of the screen.
namespace puertas {

struct Stretch {};
inline constexpr Stretch stretch;

/// A widget, a layout or an elastic gap, with its share of the spare room.
struct LayoutPart {
    LayoutPart(QWidget* widget, int share = 0, Qt::Alignment alignment = {})
        : part(widget), share(share), alignment(alignment)
    {
    }
    LayoutPart(QLayout* layout, int share = 0) : part(layout), share(share) {}
    LayoutPart(Stretch gap) : part(gap), share(1) {}

    std::variant<QWidget*, QLayout*, Stretch> part;
    int share;
    Qt::Alignment alignment;
};

inline LayoutPart centre(QWidget* widget)
{
    return {widget, 0, Qt::AlignCenter};
}

QHBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing = 6);
QVBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing = 6);

/// Keeps a row's parts in the order of the scene, where a right-to-left language would mirror them.
QHBoxLayout* unmirrored(QHBoxLayout* row);

/// A plain widget around a layout.
QWidget* holding(QLayout* layout, int margin = 0);
/// A rounded box in the theme's panel colour.
QFrame* panel(QLayout* layout, int margin = 8);
/// Outlines a panel in the accent colour.
void markCurrent(QFrame* panel, bool current);

} // namespace puertas
