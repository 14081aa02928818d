#pragma once

#include "app/widgets/picture.h"
#include "resources/drawing/sprites.h"

namespace puertas {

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
