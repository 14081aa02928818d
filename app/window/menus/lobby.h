#pragma once

#include "app/session/services.h"
#include "app/session/session.h"
#include "app/widgets/screen.h"

namespace puertas {

/// A game's own menu: its options, and the ways into it.
class Lobby : public Screen {
    Q_OBJECT

public:
    Lobby(Game game, Services& services);

    void takeFocus() override { m_play->setFocus(); }

signals:
    void gameRequested(const puertas::Challenge& challenge);
    void explanationChosen(const puertas::Challenge& challenge);
    void levelsChosen();
    void continueChosen();

private:
    QWidget* m_play;
};

} // namespace puertas
