#pragma once

#include "editor/snake/analysis/mapreview.h"

#include <QWidget>

#include <map>

class QLabel;
class QProgressBar;
class QPushButton;

namespace puertas::editor {

/// A review in words, under the verdict: how hard the map is, which parts matter, its shortcuts, and what
/// to try next.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(const MapAnalysis& analysis, MapReview& review);

private:
    QWidget* createLegend();
    QWidget* createAims();
    QWidget* createProgress();
    void refresh();
    void writeRoles(const snake::Review::Findings& findings);
    QStringList describeWays(const snake::Review::Findings& findings) const;
    QString describeAdvice() const;

    const MapAnalysis& m_analysis;
    MapReview& m_review;
    QLabel* m_difficulty;
    QLabel* m_reasons;
    QLabel* m_ways;
    QLabel* m_advice;
    std::map<snake::Role, QLabel*> m_roles;
    std::map<snake::Aim, QPushButton*> m_aims;

    QWidget* m_aimsBox = nullptr;
    QWidget* m_progressBox = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_stop = nullptr;
};

} // namespace puertas::editor
