#include "app/widgets/controlbutton.h"

#include "app/widgets/keycaps.h"
#include "resources/language/wording.h"
#include <QHBoxLayout>
#include <QPainter>

namespace puertas {
namespace {

Text controlName(Control control)
{
    return [control] { return infoOf(control).name(); };
}

} // namespace

ControlButton::ControlButton(const Bindings& keys, Control control, std::function<void()> onClick)
    : ControlButton(control, keyHint(new KeyCaps(keys, {control}), controlName(control)), std::move(onClick))
{
}

ControlButton::ControlButton(Control control, QLayout* face, std::function<void()> onClick)
    : ControlButton(infoOf(control).id, controlName(control), face, std::move(onClick))
{
}

ControlButton::ControlButton(const QString& id, const Text& name, QLayout* face,
                             std::function<void()> onClick)
{
    setObjectName(id);
    setLayout(face);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    bindText(this, &QWidget::setAccessibleName, name);
    connect(this, &QAbstractButton::clicked, this, std::move(onClick));
}

void ControlButton::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, underMouse() ? 60 : 18));
    painter.drawRoundedRect(rect(), 7, 7);
}

} // namespace puertas
