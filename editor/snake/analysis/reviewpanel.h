#pragma once

#include "editor/snake/analysis/mapreview.h"

#include <QWidget>

#include <map>

class QLabel;

namespace puertas::editor {

/// A review in words: which parts matter, and the shortcuts.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(const MapAnalysis& analysis, MapReview& review);

private:
    QWidget* createLegend();
    void refresh();
    void writeRoles(const snake::Review::Findings& findings);
    QStringList describeWays(const snake::Review::Findings& findings) const;

    const MapAnalysis& m_analysis;
    MapReview& m_review;
    QLabel* m_ways;
    std::map<snake::Role, QLabel*> m_roles;
};

} // namespace puertas::editor
