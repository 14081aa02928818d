#pragma once

#include "app/widgets/theme.h"

#include <QPainter>
#include <QWidget>

namespace puertas {

/// A thin bar that is filled in part.
class Meter : public QWidget {
public:
    explicit Meter(const QColor& color) : m_color(color)
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    void setFraction(qreal fraction)
    {
        m_fraction = std::clamp(fraction, 0.0, 1.0);
        update();
    }

    QSize sizeHint() const override { return {fontMetrics().height(), fontMetrics().height() / 2}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const qreal radius = height() / 2.0;
        painter.setBrush(Theme::ink);
        painter.drawRoundedRect(rect(), radius, radius);
        painter.setBrush(m_color);
        painter.drawRoundedRect(QRectF(1, 1, (width() - 2) * m_fraction, height() - 2), radius - 1,
                                radius - 1);
    }

private:
    QColor m_color;
    qreal m_fraction = 0;
};

} // namespace puertas
