#include "app/session/gameview.h"

#include "app/scene/boardview.h"
#include "app/storage/settings.h"

namespace puertas {

void GameView::follow(const Settings& settings)
{
    const auto apply = [this, &settings] {
        for (BoardView* board : findChildren<BoardView*>())
            board->showCoordinates(settings.value(Settings::coordinates) != 0);
    };
    connect(&settings, &Settings::changed, this, apply);
    connect(this, &GameView::rebuilt, this, apply);
    apply();
}

} // namespace puertas
