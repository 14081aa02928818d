#include "app/session/calendar.h"

#include "app/widgets/arrow.h"
#include "app/widgets/button.h"
#include "model/core/tr.h"
#include "model/rules/core/verdict.h"
#include "resources/drawing/sprites.h"
#include "resources/language/dates.h"
#include "resources/speech/announce.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

namespace puertas {
namespace {

constexpr int daysInWeek = 7;
constexpr int calendarRows = 8;

int columnOf(QDate day)
{
    return (day.dayOfWeek() - dates::firstDayOfWeek() + daysInWeek) % daysInWeek;
}

QDate firstOfMonth(QDate day)
{
    return day.addDays(1 - day.day());
}

} // namespace

QString streakText(int days)
{
    //: %n is how many days in a row a daily challenge has been won.
    return Tr::tr("Racha: %n día(s)", nullptr, days);
}

QString starMarks(int stars)
{
    return QString(stars, u'★').leftJustified(mostStars, u'☆');
}

void atEachMidnight(const QObject* owner, const std::function<void()>& run)
{
    const qint64 wait = QDateTime::currentDateTime().msecsTo(QDate::currentDate().addDays(1).startOfDay());
    QTimer::singleShot(std::chrono::milliseconds(wait + 1), Qt::PreciseTimer, owner, [owner, run] {
        run();
        atEachMidnight(owner, run);
    });
}

Calendar::Calendar(QString series, const Progress& progress, const Theme& theme)
    : m_series(std::move(series)), m_progress(progress), m_theme(theme)
{
    setObjectName("calendar");
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    bindText(this, [this] { choose(chosen()); });
    atEachMidnight(this, [this] { choose(chosen()); });
}

QSize Calendar::sizeHint() const
{
    return QSize(2 * daysInWeek, calendarRows * 4 / 3 + 1) * fontMetrics().height();
}

void Calendar::choose(QDate day)
{
    m_pastDay = day < QDate::currentDate() ? std::optional(day) : std::nullopt;
    const QString date = QLocale().toString(chosen());
    //: All: for screen readers. %1 is the chosen day's full date.
    setAccessibleName(m_progress.best(dailyRecordKeyOf(m_series, chosen()))
                          ? tr("Calendario: %1, resuelto").arg(date)
                          : tr("Calendario: %1").arg(date));
    if (hasFocus())
        announce(*this, verbatim(accessibleName()));
    update();
    emit changed();
}

QRectF Calendar::boxAt(int row, int column) const
{
    const QSizeF box(width() / qreal(daysInWeek), height() / qreal(calendarRows));
    return {QPointF(column * box.width(), row * box.height()), box};
}

QRectF Calendar::boxOf(QDate day) const
{
    return boxAt(2 + (day.day() - 1 + columnOf(firstOfMonth(day))) / daysInWeek, columnOf(day));
}

QDate Calendar::dayAt(QPointF point) const
{
    for (QDate day = firstOfMonth(chosen()); day.month() == chosen().month() && day <= QDate::currentDate();
         day = day.addDays(1))
        if (boxOf(day).contains(point))
            return day;
    return {};
}

void Calendar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QDate first = firstOfMonth(chosen());
    painter.setPen(m_theme.accent);
    painter.drawText(boxAt(0, 0) | boxAt(0, daysInWeek - 1), Qt::AlignCenter, dates::monthAndYear(first));
    const qreal arrowSize = fontMetrics().height() / 3.5;
    paintArrowhead(painter, boxAt(0, 0).center(), arrowSize, Direction::Left, Theme::mutedText);
    if (first.addMonths(1) <= QDate::currentDate())
        paintArrowhead(painter, boxAt(0, daysInWeek - 1).center(), arrowSize, Direction::Right,
                       Theme::mutedText);
    painter.setPen(Theme::mutedText);
    for (QDate day = first; day < first.addDays(daysInWeek); day = day.addDays(1))
        painter.drawText(boxAt(1, columnOf(day)), Qt::AlignCenter,
                         QLocale().standaloneDayName(day.dayOfWeek(), QLocale::NarrowFormat));
    for (QDate day = first; day.month() == first.month(); day = day.addDays(1))
        paintDay(painter, day);
}

void Calendar::paintDay(QPainter& painter, QDate day) const
{
    const QRectF box = boxOf(day).adjusted(1.5, 1.5, -1.5, -1.5);
    const bool isChosen = day == chosen();
    const bool isLit = isChosen && hasFocus();
    if (day <= QDate::currentDate()) {
        painter.setPen(isChosen ? QPen(isLit ? Theme::text : m_theme.accent, 2) : QPen(Qt::NoPen));
        painter.setBrush(isLit ? m_theme.accent : m_theme.raised);
        painter.drawRoundedRect(box, 6, 6);
    }
    QRectF number = box;
    if (const std::optional<Record> record = m_progress.best(dailyRecordKeyOf(m_series, day))) {
        number.setRight(box.right() - box.height());
        sprites::drawFitted(painter, record->feats.contains(Feat::Par) ? "medal.png" : "star.png",
                            QRectF(number.topRight(), box.bottomRight()).adjusted(-2, 1, -2, -1));
    }
    painter.setPen(isLit                         ? Theme::ink
                   : day <= QDate::currentDate() ? Theme::text
                                                 : m_theme.raised.lighter(125));
    painter.drawText(number, Qt::AlignCenter, QString::number(day.day()));
}

void Calendar::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QDate byWeek = chosen().addDays(key == Qt::Key_Up     ? -daysInWeek
                                          : key == Qt::Key_Down ? daysInWeek
                                                                : 0);
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit accepted();
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        choose(chosen().addDays(key == Qt::Key_Left ? -1 : 1));
    else if (byWeek != chosen() && byWeek.month() == chosen().month() && byWeek <= QDate::currentDate())
        choose(byWeek);
    else if (!moveFocusByArrow(*this, key))
        QWidget::keyPressEvent(event);
}

void Calendar::mousePressEvent(QMouseEvent* event)
{
    if (const QDate day = dayAt(event->position()); day.isValid())
        choose(day);
    else if (event->position().y() < boxAt(0, 0).bottom())
        choose(chosen().addMonths(event->position().x() < width() / 2.0 ? -1 : 1));
}

void Calendar::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (dayAt(event->position()).isValid())
        emit accepted();
    else
        mousePressEvent(event);
}

} // namespace puertas
