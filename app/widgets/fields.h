#pragma once

#include "resources/language/wording.h"

#include <QLineEdit>

namespace puertas {

/// A line to type in, which the arrows can leave.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    TextField(const QString& name, const Text& caption);

    /// Says what an empty field means. Qt's own placeholder is too faint to read here.
    void setMeaningWhenEmpty(const Text& meaning);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

/// A whole number, typed or pasted. It takes no digit that would put it past its highest value.
/// Without typing, it goes up and down by its two arrows, or by Page Up and Page Down, which a pad has too.
class NumberField : public TextField {
    Q_OBJECT

public:
    NumberField(const QString& name, const Text& caption, qint64 highest);

    /// Nothing while it is empty.
    std::optional<qint64> number() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool stepByArrowAt(QPointF point);
    void step(int by);

    qint64 m_highest;
};

} // namespace puertas
