#pragma once

#include "model/skin.h"

#include <QColor>

class QPainter;
class QWidget;

namespace puertas {

/// Where pictures come from: a pack's skin, then the player's assets folder, then the built-in drawings.
struct Art {
    Skin skin = {};
    bool takesAssets = true;
    QString hat = {}; ///< The sprite that each game's hero wears, if any.

    /// What anyone else would see, whatever this user has among their assets.
    static Art asReceived(Skin skin = {}) { return {std::move(skin), false}; }

    /// Of the nearest widget around this one that has been dressed.
    static const Art& of(const QWidget& widget);
    /// Of the ArtScope on this thread, or else of the widget being painted.
    static const Art& of(const QPainter& painter);
    /// From now on, a widget and all that is in it are painted with this.
    void dress(QWidget& widget) const;

    bool operator==(const Art&) const = default;
};

/// For painting on anything but a widget. The art must outlive it.
class ArtScope {
public:
    explicit ArtScope(const Art& art);
    ~ArtScope();
    Q_DISABLE_COPY_MOVE(ArtScope)

private:
    const Art* m_outer;
};

/// A skin's colours keep their hue, and are made as dark or as light as it takes for any text to be read.
struct Shades {
    explicit Shades(Skin::Rgb background);

    QColor deep;
    QColor panel;
    QColor raised;
};
QColor legibleAccent(Skin::Rgb accent);

} // namespace puertas
