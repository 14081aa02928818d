#pragma once

#include "editor/canvas/layer.h"
#include "editor/document/document.h"
#include "editor/snake/edits/mapedits.h"
#include "resources/drawing/mappainting.h"

namespace puertas::editor {

/// A layer that shows a part of the map itself.
class MapLayer : public Layer {
protected:
    MapLayer(const QString& name, const Document& document);

    const Map& map() const { return m_document.shownAs<Map>(); }
    /// The area of this layer that a change has outdated. Resizing repaints everything anyway.
    virtual QRectF follow(const MapChange& change) = 0;

private:
    const Document& m_document;
};

class TerrainLayer final : public MapLayer {
public:
    explicit TerrainLayer(const Document& document) : MapLayer("terrain", document) {}

private:
    QRectF follow(const MapChange& change) override;
    void paintArea(QPainter& painter, const QRectF& exposed) const override;
};

class PieceLayer final : public MapLayer {
public:
    explicit PieceLayer(const Document& document) : MapLayer("pieces", document) {}

private:
    QRectF follow(const MapChange& change) override;
    void paintArea(QPainter& painter, const QRectF& exposed) const override;

    bool m_isExitLocked = snake::startsLocked(map());
};

class PatrolLayer final : public MapLayer {
public:
    explicit PatrolLayer(const Document& document) : MapLayer("patrols", document) {}

private:
    QRectF follow(const MapChange& change) override;
    void paintArea(QPainter& painter, const QRectF& exposed) const override;

    snake::Tracks m_tracks{map()};
};

/// Each camera's looks, in order, along the bottom of its cell.
class LooksLayer final : public MapLayer {
public:
    explicit LooksLayer(const Document& document) : MapLayer("looks", document) {}

private:
    QRectF follow(const MapChange& change) override;
    void paintArea(QPainter& painter, const QRectF& exposed) const override;
};

/// Each patrol's first step, and how many turns its lap takes.
class LapLayer final : public MapLayer {
public:
    explicit LapLayer(const Document& document) : MapLayer("laps", document) {}

private:
    QRectF follow(const MapChange& change) override;
    void paintArea(QPainter& painter, const QRectF& exposed) const override;
};

/// The designer's marks and locks.
class IntentLayer final : public MapLayer {
public:
    explicit IntentLayer(const Document& document) : MapLayer("intent", document) {}

private:
    QRectF follow(const MapChange& change) override;
    void paintArea(QPainter& painter, const QRectF& exposed) const override;
};

} // namespace puertas::editor
