#pragma once

#include "app/devices/input/stick.h"
#include "app/devices/sdl/sdl.h"

#include <set>

namespace puertas {

/// The name that SDL gives to a button that is no trigger.
SDL_GameControllerButton sdlButton(PadButton button);

/// One of SDL's game controllers, open for as long as this object lives.
class Controller {
    Q_DISABLE_COPY_MOVE(Controller)

public:
    /// `index` is its place in SDL's list of joysticks. If that is no gamepad, it is never attached.
    Controller(const Sdl& sdl, int index);
    ~Controller();

    SDL_JoystickID id() const { return m_id; }
    bool isAttached() const { return m_handle && m_sdl.GameControllerGetAttached(m_handle); }

    /// Takes note of an event, if it is about this controller.
    void handle(const SDL_Event& event);

    /// A direction is held while the cross or the stick holds it.
    std::set<PadButton> held() const;
    void releaseAll();

private:
    void handleButton(const SDL_ControllerButtonEvent& event);
    void handleAxis(const SDL_ControllerAxisEvent& event);
    void pullTrigger(PadButton trigger, int depth);

    const Sdl& m_sdl;
    SDL_JoystickID m_id;
    SDL_GameController* m_handle;
    std::set<PadButton> m_buttons;
    Stick m_stick;
};

} // namespace puertas
