#pragma once

#include "app/games/halloween/street/outingscene.h"
#include "app/session/gameview.h"

namespace puertas {
class BoardView;
class Label;
} // namespace puertas

namespace puertas::halloween {

class OutingView : public GameView {
    Q_OBJECT

public:
    OutingView(const Outing& outing, const Text& title, ViewStyle style);

    OutingScene& scene() { return m_scene; }
    BoardView& board() { return *m_board; }
    void showBest(int candy);

private:
    void narrateSteps();
    QWidget* createPanels(const Text& title, const Bindings* keys);
    QWidget* createClockPanel(const Text& title);
    QLayout* createButtons(const Bindings& keys);

    const Outing& m_outing;
    OutingScene m_scene;
    BoardView* m_board;
    Text m_news; ///< Of the latest step.
    Label* m_best = nullptr;
};

} // namespace puertas::halloween
