#pragma once

#include "editor/canvas/marks.h"
#include "editor/snake/analysis/mapanalysis.h"

namespace puertas::editor {

marks::Trail trailThrough(const std::vector<Cell>& cells, const QColor& color,
                          Qt::PenStyle style = Qt::SolidLine);

/// Paints an analysis over its map: what is dealt, the guards' heat, the solution and any turn of it.
class MapOverlay : public QObject {
    Q_OBJECT

public:
    struct Options {
        bool showsSolution = true;
        bool showsHeat = false;
        int turn = 0; ///< Of the solution.
    };

    explicit MapOverlay(const MapAnalysis& analysis);

    const Options& options() const { return m_options; }
    void setOptions(const Options& options);

    /// `map` is the one analysed, and has been painted.
    void paint(QPainter& painter, const Map& map, const QRectF& exposed) const;

signals:
    void changed();

private:
    void paintDealt(QPainter& painter, const Map& map, const QRectF& exposed) const;

    const MapAnalysis& m_analysis;
    Options m_options;
};

} // namespace puertas::editor
