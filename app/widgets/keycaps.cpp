#include "app/widgets/keycaps.h"

#include "app/widgets/arrow.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/theme.h"
#include "resources/keyboard/physicalkey.h"

namespace puertas {
namespace {

std::optional<Direction> arrowOn(Qt::Key key)
{
    switch (key) {
    case Qt::Key_Up: return Direction::Up;
    case Qt::Key_Right: return Direction::Right;
    case Qt::Key_Down: return Direction::Down;
    case Qt::Key_Left: return Direction::Left;
    default: return std::nullopt;
    }
}

} // namespace

KeyCaps::KeyCaps(std::function<Keys()> keys)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    bindText(this, [this, keys = std::move(keys)] {
        m_caps.clear();
        QStringList labels;
        for (const Qt::Key key : keys()) {
            if (key != noKey) {
                labels << keyLabel(key);
                m_caps.push_back({key, labels.last()});
            }
        }
        setAccessibleName(labels.join(", "));
        updateGeometry();
        update();
    });
}

KeyCaps::KeyCaps(const Bindings& bindings, const std::vector<Control>& controls)
    : KeyCaps([&bindings, controls] {
          Keys keys;
          for (const Control control : controls)
              keys.push_back(bindings.keysOf(control).front());
          return keys;
      })
{
}

KeyCaps* KeyCaps::withAlternative(const Bindings& bindings, Control control)
{
    auto* caps = new KeyCaps([&bindings, control] {
        const KeyPair keys = bindings.keysOf(control);
        return Keys(keys.begin(), keys.end());
    });
    caps->m_areAlternatives = true;
    return caps;
}

QSize KeyCaps::sizeHint() const
{
    int width = -gap();
    for (const Cap& cap : m_caps)
        width += widthOf(cap) + gap();
    return {width, fontMetrics().height() * 8 / 7};
}

void KeyCaps::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(capFont());
    const qreal depth = height() / 9.0;
    const qreal radius = height() / 4.5;
    qreal x = 0;
    for (const Cap& cap : m_caps) {
        const QRectF face(x, 0, widthOf(cap), height() - depth);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::text.darker(160));
        painter.drawRoundedRect(face.translated(0, depth), radius, radius);
        painter.setBrush(Theme::text);
        painter.drawRoundedRect(face, radius, radius);
        painter.setPen(Theme::ink);
        if (const auto arrow = arrowOn(cap.key))
            paintArrowhead(painter, face.center(), height() / 5.0, *arrow, Theme::ink);
        else
            painter.drawText(face, Qt::AlignCenter, cap.label);
        x = face.right() + gap();
        if (m_areAlternatives) {
            painter.setPen(Theme::text);
            painter.drawText(QRectF(face.topRight(), QPointF(x, height())), Qt::AlignCenter, "/");
        }
    }
}

QFont KeyCaps::capFont() const
{
    return gameFont(fontMetrics().height() * 2 / 3);
}

int KeyCaps::widthOf(const Cap& cap) const
{
    const int square = fontMetrics().height() * 8 / 7;
    return arrowOn(cap.key)
               ? square
               : std::max(square, QFontMetrics(capFont()).horizontalAdvance(cap.label) + square / 2);
}

QHBoxLayout* keyHint(KeyCaps* caps, Text action)
{
    return row({caps, new Label(std::move(action), Label::Role::Note), stretch});
}

} // namespace puertas
