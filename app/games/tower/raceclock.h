#pragma once

#include "app/games/tower/stonetheme.h"
#include "model/tower/race.h"
#include "resources/language/racewording.h"
#include "resources/language/wording.h"
#include <QPainter>
#include <QWidget>

namespace puertas::tower {

/// The race's time. It paints itself, since a label would have the screen laid out ten times a second.
class RaceClock final : public QWidget {
public:
    explicit RaceClock(const Race& race) : m_race(race)
    {
        setObjectName("raceClock");
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(&race, &Race::ticked, this, [this] {
            if (m_race.state().tick % (ticksPerSecond / 10) == 0 || m_race.isOver())
                update();
        });
    }

    QString text() const { return clockText(m_race.state().tick); }
    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance("000:00,0"), fontMetrics().height() * 3 / 2};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(stoneTheme.panel);
        painter.drawRoundedRect(rect(), height() / 3.0, height() / 3.0);
        painter.setPen(stoneTheme.accent);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    const Race& m_race;
};

} // namespace puertas::tower
