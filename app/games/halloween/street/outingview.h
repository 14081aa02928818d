#pragma once

#include "app/games/halloween/street/outingscene.h"
#include "app/session/gameview.h"

namespace puertas {
class Label;
}

namespace puertas::halloween {

class OutingView : public GameView {
    Q_OBJECT

public:
    OutingView(const Outing& outing, const Text& title, ViewStyle style);

    OutingScene& scene() { return m_scene; }
    void showBest(int candy);

private:
    void narrateSteps();
    QWidget* createPanels(const Text& title, const Bindings* keys);
    QWidget* createClockPanel(const Text& title);
    QLayout* createButtons(const Bindings& keys);

    const Outing& m_outing;
    OutingScene m_scene;
    Text m_stepLine; ///< What has been heard of the latest step.
    Label* m_best = nullptr;
};

} // namespace puertas::halloween
