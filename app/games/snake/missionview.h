#pragma once

#include "app/devices/input/bindings.h"
#include "app/games/snake/basescene.h"
#include "app/session/gameview.h"

namespace puertas {
class BoardView;
class Label;
} // namespace puertas

namespace puertas::snake {

class MissionView : public GameView {
    Q_OBJECT

public:
    MissionView(const Mission& mission, const Text& title, ViewStyle style);

    BaseScene& scene() { return m_scene; }
    BoardView& board() { return *m_board; }
    void showPar(const Text& par);
    void showBriefing(const Text& briefing);
    void showSideGoal(std::optional<SideGoal> goal);

private:
    QWidget* createPanels(const Text& title, const Bindings* keys);
    QLayout* createInventory();
    void connectProps();
    QLayout* createKeyHints(const Bindings& keys);

    const Mission& m_mission;
    BaseScene m_scene;
    BoardView* m_board;
    Text m_turnLine; ///< The latest turn's summary, and what else has been heard of it.
    Label* m_par = nullptr;
    Label* m_briefing = nullptr;
    Label* m_sideGoal = nullptr;
};

} // namespace puertas::snake
