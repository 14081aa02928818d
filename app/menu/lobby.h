#pragma once

#include "app/game/plan.h"
#include "app/ui/screen.h"

namespace puertas {

/// A game's own menu: its options, and the ways into it.
class Lobby : public Screen {
    Q_OBJECT

public:
    Lobby(Game game, Services& services);

    void takeFocus() override { m_play->setFocus(); }

signals:
    void planChosen(const puertas::PlanPtr& plan);
    void explanationChosen(const puertas::PlanPtr& plan);
    void levelsChosen();
    void continueChosen();

private:
    QWidget* m_play;
};

} // namespace puertas
