#pragma once

#include "model/rules/core/verdict.h"
#include "resources/drawing/sprites.h"

#include <QWidget>

namespace puertas {

/// A row of sprites, as tall as so many lines of text, so that it grows with the screen.
class Picture : public QWidget {
    Q_OBJECT

public:
    /// Each has a place that is `shape` times as wide as it is tall.
    Picture(const QStringList& sprites, qreal lines, qreal shape = 1);
    Picture(const QString& sprite, qreal lines, qreal shape = 1) : Picture(QStringList(sprite), lines, shape)
    {
    }

    const QStringList& sprites() const { return m_sprites; }
    void setSprites(const QStringList& sprites);
    /// On a bright plate, as the one that is chosen among several.
    void setMarked(bool marked);
    bool isMarked() const { return m_isMarked; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    virtual void paintSprite(QPainter& painter, int place, const QRectF& box) const;

private:
    QStringList m_sprites;
    qreal m_lines;
    qreal m_shape;
    bool m_isMarked = false;
};

/// So many full stars, and empty ones up to the most there can be.
QStringList starSprites(int stars, int most = mostStars);

/// A poster with the art's rounded corners and outline.
void paintPoster(QPainter& painter, const QPixmap& poster, const QRectF& frame);
/// Likewise, as large as fits.
void paintPoster(QPainter& painter, const QString& sprite, const QRectF& room);

/// A game's or a pack's illustration, as large as its place allows.
class Poster : public QWidget {
public:
    explicit Poster(QString sprite) : m_sprite(std::move(sprite))
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintPoster(painter, m_sprite, rect());
    }

private:
    QString m_sprite;
};

} // namespace puertas
