#include "app/widgets/layouts.h"

#include "model/rules/core/overloaded.h"
#include "resources/language/wording.h"

#include <QGuiApplication>
#include <QStyle>

namespace puertas {
namespace {

template <typename Box>
Box* boxOf(std::initializer_list<LayoutPart> parts, int spacing)
{
    auto* box = new Box;
    box->setSpacing(spacing);
    box->setContentsMargins({});
    for (const LayoutPart& entry : parts) {
        std::visit(Overloaded{[&](QWidget* widget) { box->addWidget(widget, entry.share, entry.alignment); },
                              [&](QLayout* layout) { box->addLayout(layout, entry.share); },
                              [&](Stretch) { box->addStretch(entry.share); }},
                   entry.part);
    }
    return box;
}

template <typename Widget>
Widget* widgetAround(QLayout* layout, int margin)
{
    auto* widget = new Widget;
    layout->setContentsMargins(margin, margin, margin, margin);
    widget->setLayout(layout);
    return widget;
}

} // namespace

QHBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing)
{
    return boxOf<QHBoxLayout>(parts, spacing);
}

QVBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing)
{
    return boxOf<QVBoxLayout>(parts, spacing);
}

QHBoxLayout* unmirrored(QHBoxLayout* row)
{
    bindText(row, [row] {
        row->setDirection(QGuiApplication::isRightToLeft() ? QBoxLayout::RightToLeft
                                                           : QBoxLayout::LeftToRight);
    });
    return row;
}

QWidget* holding(QLayout* layout, int margin)
{
    return widgetAround<QWidget>(layout, margin);
}

QFrame* panel(QLayout* layout, int margin)
{
    auto* frame = widgetAround<QFrame>(layout, margin);
    frame->setProperty("panel", true);
    return frame;
}

void markCurrent(QFrame* panel, bool current)
{
    panel->setProperty("current", current);
    panel->style()->polish(panel);
    panel->update();
}

} // namespace puertas
