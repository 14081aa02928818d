#pragma once

#include "app/game/gameview.h"
#include "app/halloween/streetscene.h"

namespace puertas::halloween {

class NightView : public GameView {
    Q_OBJECT

public:
    NightView(const Night& night, ViewStyle style);

    void toggleHouseDetails();

private:
    void narrateKid(const Kid& kid);
    void narrateVisit(const Visit& visit);

    StreetScene m_scene;
};

} // namespace puertas::halloween
