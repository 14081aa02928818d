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
    void showSideGoal(std::optional<SideGoal> goal);

private:
    QWidget* createPanels(const Text& title, const Bindings* keys);
    QLayout* createInventory();
    QLayout* createKeyHints(const Bindings& keys);
    void soundTurns();
    void narrateTurns();

    const Mission& m_mission;
    Staging m_staging;
    BaseScene m_scene;
    BoardView* m_board;
    Text m_news; ///< Of the latest turn, as is its summary.
    Text m_summary;
    Label* m_par = nullptr;
    Label* m_sideGoal = nullptr;
};

} // namespace puertas::snake
