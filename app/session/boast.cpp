#include "app/session/boast.h"

#include "app/session/calendar.h"
#include "app/session/gamemodule.h"
#include "app/widgets/picture.h"

#include <QLocale>

namespace puertas {
namespace {

constexpr QSize cardSize(1200, 630); ///< The shape that chats show whole.
constexpr int daysShown = 7;

/// On one line, in letters as large as fit, up to some size.
void writeFitted(QPainter& painter, const QRectF& box, const QString& words, int letters, const QColor& color)
{
    const qreal written = QFontMetricsF(gameFont(letters)).horizontalAdvance(words);
    painter.setFont(gameFont(written > box.width() ? int(letters * box.width() / written) - 1 : letters));
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter, words);
}

void paintWeek(QPainter& painter, const QRectF& row, const Boast& boast, const Theme& theme)
{
    QRectF box(row.topLeft(), QSizeF(row.width() / daysShown, row.height()));
    for (QDate day = boast.challenge.daily()->day.addDays(1 - daysShown); const bool isWon : boast.week) {
        painter.setPen(QPen(Theme::ink, 4));
        painter.setBrush(isWon ? theme.accent : theme.panel);
        painter.drawEllipse(box.center(), 30, 30);
        writeFitted(painter, box, QLocale().dayName(day.dayOfWeek(), QLocale::NarrowFormat).toUpper(), 28,
                    isWon ? Theme::ink : Theme::mutedText);
        box.translate(box.width(), 0);
        day = day.addDays(1);
    }
}

} // namespace

Boast Boast::of(const Challenge& daily, int stars, const Text& figures, const Progress& progress)
{
    const Daily& played = *daily.daily();
    Boast boast{daily, stars, figures};
    if (played.isOnTime(QDate::currentDate()))
        boast.streak = progress.streakUpTo(played.series.name, played.day);
    for (int ago = daysShown - 1; ago >= 0; --ago)
        boast.week.push_back(
            progress.best(dailyRecordKeyOf(played.series.name, played.day.addDays(-ago))).has_value());
    return boast;
}

QString Boast::line() const
{
    QStringList parts{"Puertas", challenge.title(), starMarks(stars), figures()};
    if (streak)
        parts << streakText(*streak);
    return parts.join(" · ");
}

QImage Boast::card() const
{
    const Theme& theme = moduleOf(challenge.game).theme();
    QImage image(cardSize, QImage::Format_RGB32);

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient sky(0, 0, 0, cardSize.height());
    sky.setStops({{0, theme.deep}, {1, theme.raised}});
    painter.fillRect(image.rect(), sky);

    sprites::drawFitted(painter, "puertas.png", {110, 44, 100, 100});
    writeFitted(painter, {210, 44, 290, 100}, "Puertas", 70, theme.accent);
    paintPoster(painter, posterOf(challenge.game), {44, 180, 520, 400});

    const auto band = [](qreal top, qreal height) { return QRectF(610, top, 550, height); };
    writeFitted(painter, band(54, 80), challenge.title(), 52, Theme::text);
    for (QRectF place(660, 160, 150, 140); const QString& star : starSprites(stars)) {
        sprites::drawFitted(painter, star, place);
        place.translate(place.width(), 0);
    }
    writeFitted(painter, band(320, 70), figures(), 46, theme.accent);
    paintWeek(painter, band(425, 80), *this, theme);
    if (streak)
        writeFitted(painter, band(520, 60), streakText(*streak), 38, Theme::text);
    return image;
}

} // namespace puertas
