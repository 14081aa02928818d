#pragma once

#include "editor/canvas/marklayers.h"
#include "editor/street/streetanalysis.h"

namespace puertas::editor {

/// The sky and the paving, which change only with the street's size.
class PavingLayer final : public Layer {
public:
    explicit PavingLayer(const Document& document);

private:
    void paintArea(QPainter& painter, const QRectF& exposed) const override;

    const Document& m_document;
};

/// Houses, furniture and kids.
class NeighbourhoodLayer final : public Layer {
public:
    explicit NeighbourhoodLayer(const Document& document);

private:
    void paintArea(QPainter& painter, const QRectF& exposed) const override;

    const Document& m_document;
};

/// The best route, with its visits numbered, and the changing rooms that are idle.
class HaulLayer final : public FindingsLayer {
public:
    HaulLayer(const Document& document, const StreetAnalysis& analysis);

    void showRoute(bool shown);

private:
    QRectF extent() const override;
    void paintFindings(QPainter& painter, const QRectF& exposed) const override;

    const Document& m_document;
    const StreetAnalysis& m_analysis;
    bool m_showsRoute = true;
};

std::vector<marks::Trail> trailsOfSteps(const halloween::Street& street, const halloween::Steps& steps,
                                        const QColor& color);

} // namespace puertas::editor
