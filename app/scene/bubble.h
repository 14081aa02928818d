#pragma once

#include "resources/language/wording.h"

#include <QFont>
#include <QGraphicsObject>

namespace puertas {

/// A speech bubble whose tail ends at the item's position, with the words to its left.
class Bubble : public QGraphicsObject {
    Q_OBJECT

public:
    Bubble(int pixelSize, qreal widest, Qt::Alignment alignment);

    const QString& words() const { return m_words; }
    void say(Text text);
    /// Asks for the words again, after something that they mention has changed.
    void refresh();

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QFont m_font;
    qreal m_widest;
    int m_flags;
    Text m_text = verbatim({});
    QString m_words;
    QRectF m_wordsRect;
    QPainterPath m_outline;
};

} // namespace puertas
