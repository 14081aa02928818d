#pragma once

#include "app/storage/progress.h"
#include "app/widgets/theme.h"

#include <QWidget>

namespace puertas {

QString streakText(int days);
/// Full and empty stars, as text.
QString starMarks(int stars);
/// Calls a function as each day begins, for as long as its owner lives.
void atEachMidnight(const QObject* owner, const std::function<void()>& run);

/// A month of a daily challenge, with a star on each day that has been won. Any day up to today can be
/// chosen, by arrows or by a click. While today is chosen, it goes on to the next at midnight.
class Calendar : public QWidget {
    Q_OBJECT

public:
    Calendar(QString series, const Progress& progress, const Theme& theme);

    QDate chosen() const { return m_pastDay.value_or(QDate::currentDate()); }
    QSize sizeHint() const override;

signals:
    void changed();
    /// Enter, or a double click.
    void accepted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void choose(QDate day);

    /// The month's name is on row 0, the days' initials on row 1, and the weeks follow.
    QRectF boxAt(int row, int column) const;
    QRectF boxOf(QDate day) const;
    QDate dayAt(QPointF point) const;
    void paintDay(QPainter& painter, QDate day) const;

    QString m_series;
    const Progress& m_progress;
    const Theme& m_theme;
    std::optional<QDate> m_pastDay;
};

} // namespace puertas
