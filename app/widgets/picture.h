#pragma once

#include "model/rules/core/verdict.h"
#include "resources/drawing/sprites.h"

#include <QWidget>

namespace puertas {

/// A row of sprites, as tall as so many lines of text, so that it grows with the screen.
class Picture : public QWidget {
    Q_OBJECT

public:
    Picture(const QStringList& sprites, qreal lines);
    Picture(const QString& sprite, qreal lines) : Picture(QStringList(sprite), lines) {}

    const QStringList& sprites() const { return m_sprites; }
    void setSprites(const QStringList& sprites);
    /// On a bright plate, as the one that is chosen among several.
    void setMarked(bool marked);
    bool isMarked() const { return m_isMarked; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList m_sprites;
    qreal m_lines;
    bool m_isMarked = false;
};

/// So many full stars, and empty ones up to the most there can be.
QStringList starSprites(int stars, int most = mostStars);

/// A poster with the art's rounded corners and outline.
void paintPoster(QPainter& painter, const QPixmap& poster, const QRectF& frame);

/// A game's illustration, as large as its place allows.
class Poster : public QWidget {
public:
    explicit Poster(QString sprite) : m_sprite(std::move(sprite))
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QRect frame({}, sprites::sizeOf(m_sprite).scaled(size(), Qt::KeepAspectRatio).toSize());
        frame.moveCenter(rect().center());
        if (frame.isEmpty())
            return;
        QPainter painter(this);
        paintPoster(painter, sprites::pixmap(m_sprite, frame.size() * devicePixelRatio()), frame);
    }

private:
    QString m_sprite;
};

} // namespace puertas
