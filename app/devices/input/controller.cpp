#include "app/devices/input/controller.h"

#include <algorithm>
#include <array>

namespace puertas {
namespace {

/// In the order of PadButton, up to the triggers, which are axes.
constexpr std::array sdlButtons{SDL_CONTROLLER_BUTTON_DPAD_UP,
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

} // namespace

SDL_GameControllerButton sdlButton(PadButton button)
{
    return sdlButtons.at(std::size_t(button));
}

Controller::Controller(const Sdl& sdl, int index)
    : m_sdl(sdl), m_id(sdl.JoystickGetDeviceInstanceID(index)), m_handle(sdl.GameControllerOpen(index))
{
}

Controller::~Controller()
{
    if (m_handle)
        m_sdl.GameControllerClose(m_handle);
}

void Controller::handle(const SDL_Event& event)
{
    const bool isButton = event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
    if (isButton && event.cbutton.which == m_id)
        handleButton(event.cbutton);
    else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.which == m_id)
        handleAxis(event.caxis);
}

std::set<PadButton> Controller::held() const
{
    std::set<PadButton> buttons = m_buttons;
    if (const auto direction = m_stick.direction())
        buttons.insert(*direction);
    return buttons;
}

void Controller::releaseAll()
{
    m_buttons.clear();
    m_stick.moveTo({});
}

void Controller::handleButton(const SDL_ControllerButtonEvent& event)
{
    const auto found = std::ranges::find(sdlButtons, SDL_GameControllerButton(event.button));
    if (found == sdlButtons.end())
        return;
    const auto button = PadButton(found - sdlButtons.begin());
    if (event.state == SDL_PRESSED)
        m_buttons.insert(button);
    else
        m_buttons.erase(button);
}

void Controller::handleAxis(const SDL_ControllerAxisEvent& event)
{
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTX)
        m_stick.moveTo({event.value, m_stick.position().y()});
    else if (event.axis == SDL_CONTROLLER_AXIS_LEFTY)
        m_stick.moveTo({m_stick.position().x(), event.value});
    else if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        pullTrigger(PadButton::LeftTrigger, event.value);
    else if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
        pullTrigger(PadButton::RightTrigger, event.value);
}

void Controller::pullTrigger(PadButton trigger, int depth)
{
    // The gap between the two keeps a trembling finger from pressing again.
    constexpr int pressedAt = 20000;
    constexpr int releasedAt = 10000;
    if (depth >= pressedAt)
        m_buttons.insert(trigger);
    else if (depth <= releasedAt)
        m_buttons.erase(trigger);
}

} // namespace puertas
