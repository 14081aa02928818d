#pragma once

#include "editor/canvas/marklayers.h"
#include "editor/canvas/marks.h"
#include "editor/snake/analysis/mapanalysis.h"

namespace puertas::editor {

/// Along cells that are walked one by one. A gap between two is drawn as a hop.
marks::Trail trailThrough(const std::vector<Cell>& cells, const QColor& color,
                          Qt::PenStyle style = Qt::SolidLine);

/// Lays a colour over each cell of a whole map.
void paintTint(QPainter& painter, const Area& map, const std::function<QRgb(Cell)>& colorOf);

/// The layer of an analysis: what is dealt, where Snake would be seen, the solution, and any turn.
class MapOverlay final : public FindingsLayer {

public:
    struct Options {
        bool showsSolution = true;
        bool showsHeat = false;
        int turn = 0;
    };

    MapOverlay(const Document& document, const MapAnalysis& analysis);

    const Options& options() const { return m_options; }
    void setOptions(const Options& options);

private:
    QRectF extent() const override;
    void paintFindings(QPainter& painter, const QRectF& exposed) const override;
    void paintDealt(QPainter& painter, const Map& map, const QRectF& exposed) const;

    const Document& m_document;
    const MapAnalysis& m_analysis;
    Options m_options;
};

} // namespace puertas::editor
