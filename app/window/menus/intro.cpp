#include "app/window/menus/intro.h"

#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "resources/drawing/sprites.h"

namespace puertas {
namespace {

/// The grand door, and the heroes of the three games stepping out of it.
class OpeningDoor final : public QWidget {
public:
    OpeningDoor()
    {
        m_tween.run(1500, [this](qreal t) {
            m_progress = t;
            update();
        });
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        constexpr qreal hinge = 32;
        const QSizeF door = sprites::sizeOf("intro-frame.png");
        const qreal openness = QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(m_progress * 2 - 0.2);
        const qreal outing = QEasingCurve(QEasingCurve::OutBack).valueForProgress(m_progress * 2 - 1);

        QPainter painter(this);
        painter.translate(width() / 2.0, 0);
        painter.scale(height() / door.height(), height() / door.height());
        painter.translate(-door.width() / 2, 0);
        sprites::draw(painter, "intro-frame.png", QPointF());
        painter.save();
        painter.setTransform(
            QTransform::fromTranslate(hinge, 0).scale(1 - 0.85 * openness, 1).translate(-hinge, 0), true);
        sprites::draw(painter, "intro-leaf.png", QPointF());
        painter.restore();

        painter.setOpacity(std::min(1.0, 3 * outing));
        const std::initializer_list<std::pair<const char*, qreal>> heroes{{"tito-venom.png", -155},
                                                                          {"juanita-harleyquinn.png", -245},
                                                                          {"mario-front.png", 150},
                                                                          {"luigi-front.png", 230},
                                                                          {"snake.png", 4}};
        for (const auto& [sprite, aside] : heroes)
            sprites::drawFitted(
                painter, sprite,
                QRectF(door.width() / 2 + aside * outing - 50, door.height() - 108, 100, 108));
    }

private:
    Tween m_tween;
    qreal m_progress = 0;
};

} // namespace

Intro::Intro() : Screen(nightTheme)
{
    setPage(
        holding(column({(new Label([] { return tr("Puertas"); }, Label::Role::Logo))->centred(),
                        {new OpeningDoor, 1},
                        (new Label([] { return tr("Cualquier tecla saltea la presentación"); }))->centred()},
                       24),
                44));
    QTimer::singleShot(2600, this, &Screen::dismissed);
}

} // namespace puertas
