#pragma once

#include "editor/canvas/marklayers.h"
#include "editor/snake/analysis/mapreview.h"

namespace puertas::editor {

QString badgeOf(snake::Role role);

/// What a review has found: each part's role, the shortcuts, and how far Snake gets where he cannot win.
class ReviewLayer final : public FindingsLayer {
public:
    ReviewLayer(const Document& document, const MapReview& review);

    void setShowsRoles(bool shows);

private:
    QRectF extent() const override;
    void paintFindings(QPainter& painter, const QRectF& exposed) const override;

    const MapReview& m_review;
    bool m_showsRoles = true;
};

} // namespace puertas::editor
