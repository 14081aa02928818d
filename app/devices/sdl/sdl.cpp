#include "app/devices/sdl/sdl.h"

#include <mutex>

namespace puertas {
namespace {

// SDL counts the users of its subsystems without a lock, and sound starts on a thread of its own.
// That thread can be stuck inside SDL while the sound server is, so nobody waits long for it.
std::timed_mutex sdlSubsystemMutex;
constexpr std::chrono::milliseconds sdlPatience(500);

} // namespace

std::unique_ptr<Sdl> Sdl::start(Uint32 subsystem)
{
    std::unique_ptr<Sdl> sdl(new Sdl);
    if (!sdl->isComplete())
        return nullptr;

    const std::unique_lock lock(sdlSubsystemMutex, sdlPatience);
    if (!lock)
        return nullptr;
    // SDL would turn SIGTERM and Ctrl+C into events that nobody reads.
    sdl->SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The window is Qt's, so SDL cannot tell when it has the focus.
    sdl->SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Buttons go by their place, also on the pads that print B on the bottom one.
    sdl->SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    if (sdl->InitSubSystem(subsystem) != 0)
        return nullptr;
    sdl->m_subsystem = subsystem;
    return sdl;
}

Sdl::~Sdl()
{
    if (m_subsystem == 0)
        return;
    if (const std::unique_lock lock{sdlSubsystemMutex, sdlPatience})
        QuitSubSystem(m_subsystem);
}

} // namespace puertas
