#pragma once

#include "app/games/halloween/classic/nightscene.h"
#include "app/session/gameview.h"

namespace puertas::halloween {

class NightView : public GameView {
    Q_OBJECT

public:
    NightView(const Night& night, ViewStyle style);

    void toggleHouseDetails();

private:
    void stepToward(Cell offset);
    void narrateKid(const Kid& kid);
    void narrateVisit(const Visit& visit);

    NightScene m_scene;
};

} // namespace puertas::halloween
