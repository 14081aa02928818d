#include "app/devices/input/controller.h"

#include <algorithm>

namespace puertas {

void Stick::moveTo(QPoint position)
{
    constexpr int deadZone = 16000;
    constexpr int hysteresis = 5000;

    m_position = position;
    const PadButton strongest =
        std::max({PadButton::Up, PadButton::Down, PadButton::Left, PadButton::Right},
                 [this](PadButton a, PadButton b) { return leanTowards(a) < leanTowards(b); });
    const int lean = leanTowards(strongest);
    if (m_direction && leanTowards(*m_direction) + hysteresis >= std::max(lean, deadZone))
        return;
    m_direction = lean >= deadZone ? std::optional(strongest) : std::nullopt;
}

int Stick::leanTowards(PadButton direction) const
{
    switch (direction) {
    case PadButton::Up: return -m_position.y();
    case PadButton::Down: return m_position.y();
    case PadButton::Left: return -m_position.x();
    case PadButton::Right: return m_position.x();
    default: return 0;
    }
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
