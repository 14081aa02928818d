#pragma once

#include "editor/snake/analysis/mapoverlay.h"
#include "model/level.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QSlider;
class QToolButton;

namespace puertas::editor {

/// Under a map's canvas: the turn on show, and what is drawn over the map.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    TimeBar(const MapAnalysis& analysis, MapOverlay& overlay);

    void showSolution();
    /// The solution's moves up to the turn on show. Nothing if they would not leave a mission to play.
    std::optional<snake::Recording> playedSoFar() const;
    void step(int turns);

signals:
    void playChosen();
    void rolesToggled(bool shown);

private:
    void refresh();

    const MapAnalysis& m_analysis;
    QLabel* m_label;
    QSlider* m_turn;
    QToolButton* m_play;
    QCheckBox* m_solution;
};

} // namespace puertas::editor
