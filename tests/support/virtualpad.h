#pragma once

#include "app/devices/input/controller.h"

namespace puertas::test {

/// One of SDL's virtual game controllers, unplugged at first. Gamepads finds the first one on rescan(), and
/// later ones by itself. What is done to it arrives at the next poll, or on rescan().
class VirtualPad : private SdlLibrary {
public:
    ~VirtualPad() { detach(); }

    void attach()
    {
        if (!m_sdl || !isComplete())
            qFatal("Virtual gamepads need SDL 2.0.14 or later");
        m_joystick = JoystickOpen(JoystickAttachVirtual(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
        JoystickUpdate(); // SDL takes the first reading of an axis for its position at rest.
    }

    void detach()
    {
        if (!m_joystick)
            return;
        for (int index = m_sdl->NumJoysticks() - 1; index >= 0; --index)
            if (m_sdl->JoystickGetDeviceInstanceID(index) == JoystickInstanceID(m_joystick))
                JoystickDetachVirtual(index);
        JoystickClose(std::exchange(m_joystick, nullptr));
    }

    void press(PadButton button) { setButton(button, SDL_PRESSED); }
    void release(PadButton button) { setButton(button, SDL_RELEASED); }

    void tap(PadButton button)
    {
        press(button);
        release(button);
    }

    /// Moves the left stick. Each axis runs from -32768 to 32767, rightwards and downwards.
    void tilt(Sint16 x, Sint16 y)
    {
        JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTX, x);
        JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTY, y);
        JoystickUpdate();
    }

    /// And lets it go.
    void pull(SDL_GameControllerAxis trigger)
    {
        for (const int depth : {SDL_JOYSTICK_AXIS_MAX, SDL_JOYSTICK_AXIS_MIN}) {
            JoystickSetVirtualAxis(m_joystick, trigger, Sint16(depth));
            JoystickUpdate();
        }
    }

private:
    void setButton(PadButton button, Uint8 state)
    {
        JoystickSetVirtualButton(m_joystick, sdlButtons.at(std::size_t(button)), state);
        JoystickUpdate();
    }

    PUERTAS_SDL_FUNCTION(JoystickAttachVirtual);
    PUERTAS_SDL_FUNCTION(JoystickDetachVirtual);
    PUERTAS_SDL_FUNCTION(JoystickOpen);
    PUERTAS_SDL_FUNCTION(JoystickClose);
    PUERTAS_SDL_FUNCTION(JoystickInstanceID);
    PUERTAS_SDL_FUNCTION(JoystickSetVirtualButton);
    PUERTAS_SDL_FUNCTION(JoystickSetVirtualAxis);
    PUERTAS_SDL_FUNCTION(JoystickUpdate);

    const std::unique_ptr<Sdl> m_sdl = Sdl::start(SDL_INIT_GAMECONTROLLER);
    SDL_Joystick* m_joystick = nullptr;
};

} // namespace puertas::test
