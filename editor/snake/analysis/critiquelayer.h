#pragma once

#include "editor/canvas/marklayers.h"
#include "editor/snake/analysis/mapcritique.h"

namespace puertas::editor {

QString badgeOf(snake::Role role);

/// What a review has found: each part's role, the shortcuts, and how far Snake gets where he cannot win.
class CritiqueLayer final : public FindingsLayer {
public:
    CritiqueLayer(const Document& document, const MapCritique& critique);

    void setShowsRoles(bool shows);

private:
    QRectF extent() const override;
    void paintFindings(QPainter& painter, const QRectF& exposed) const override;

    const MapCritique& m_critique;
    bool m_showsRoles = true;
};

} // namespace puertas::editor
