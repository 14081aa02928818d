#pragma once

#include "app/devices/input/padbutton.h"
#include "app/devices/sdl/sdl.h"

#include <QPoint>

#include <array>
#include <optional>
#include <set>

namespace puertas {

/// Reads an analogue stick as at most one of the four directions. Taking a direction needs a firmer push
/// than keeping it, so a thumb that trembles on a boundary presses only once.
class Stick {
public:
    /// Each axis runs from -32768 to 32767, rightwards and downwards.
    void moveTo(QPoint position);
    QPoint position() const { return m_position; }
    std::optional<PadButton> direction() const { return m_direction; }

private:
    int leanTowards(PadButton direction) const;

    QPoint m_position;
    std::optional<PadButton> m_direction;
};

/// In the order of PadButton, up to the triggers, which are axes.
inline constexpr std::array sdlButtons{SDL_CONTROLLER_BUTTON_DPAD_UP,
                                       SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                       SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                       SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                       SDL_CONTROLLER_BUTTON_A,
                                       SDL_CONTROLLER_BUTTON_B,
                                       SDL_CONTROLLER_BUTTON_X,
                                       SDL_CONTROLLER_BUTTON_Y,
                                       SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                       SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                       SDL_CONTROLLER_BUTTON_BACK,
                                       SDL_CONTROLLER_BUTTON_START,
                                       SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                       SDL_CONTROLLER_BUTTON_RIGHTSTICK};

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
