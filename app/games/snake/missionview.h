#pragma once

#include "app/games/snake/basescene.h"
#include "app/session/gameview.h"

namespace puertas {
class Label;
}

namespace puertas::snake {

class MissionView : public GameView {
    Q_OBJECT

public:
    MissionView(const Mission& mission, const Text& title, ViewStyle style);

    BaseScene& scene() { return m_scene; }
    void showPar(const Text& par);
    void showLesson(const Text& lesson);

private:
    QWidget* createPanels(const Text& title, const Bindings* keys);
    QLayout* createInventory();
    QLayout* createKeyHints(const Bindings& keys) const;

    const Mission& m_mission;
    BaseScene m_scene;
    Label* m_par = nullptr;
    Label* m_lesson = nullptr;
};

} // namespace puertas::snake
