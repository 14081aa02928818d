#pragma once

#include <QLibrary>

#include <memory>

#define SDL_MAIN_HANDLED
#include <SDL.h>

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare, not an expression.
/// In a class derived from SdlLibrary, declares the member `name` that calls `SDL_name`.
#define PUERTAS_SDL_FUNCTION(name)                                                                           \
    const decltype(&SDL_##name) name = resolve<decltype(&SDL_##name)>("SDL_" #name)
// NOLINTEND(bugprone-macro-parentheses)

namespace puertas {

/// SDL, loaded while the program runs. Linking it would add it and its many dependencies to every launch.
class SdlLibrary {
public:
    /// Whether the library and all the functions asked of it were found.
    bool isComplete() const { return m_complete; }

protected:
    template <typename Function>
    Function resolve(const char* name)
    {
        const QFunctionPointer function = m_library.resolve(name);
        m_complete = m_complete && function;
        return reinterpret_cast<Function>(function);
    }

private:
#ifdef Q_OS_WIN
    QLibrary m_library{"SDL2"};
#else
    QLibrary m_library{"SDL2-2.0", 0};
#endif
    bool m_complete = true;
};

/// One of SDL's subsystems, running for as long as this object lives, and the functions that we call.
class Sdl : public SdlLibrary {
public:
    /// Null if SDL is missing or cannot start the subsystem, an SDL_INIT flag. Any thread may call it.
    static std::unique_ptr<Sdl> start(Uint32 subsystem);
    ~Sdl();

    PUERTAS_SDL_FUNCTION(OpenAudioDevice);
    PUERTAS_SDL_FUNCTION(PauseAudioDevice);
    PUERTAS_SDL_FUNCTION(GetAudioDeviceStatus);
    PUERTAS_SDL_FUNCTION(CloseAudioDevice);

    PUERTAS_SDL_FUNCTION(PollEvent);
    PUERTAS_SDL_FUNCTION(NumJoysticks);
    PUERTAS_SDL_FUNCTION(JoystickGetDeviceInstanceID);
    PUERTAS_SDL_FUNCTION(GameControllerOpen);
    PUERTAS_SDL_FUNCTION(GameControllerGetAttached);
    PUERTAS_SDL_FUNCTION(GameControllerClose);

private:
    Sdl() = default;

    PUERTAS_SDL_FUNCTION(SetHint);
    PUERTAS_SDL_FUNCTION(InitSubSystem);
    PUERTAS_SDL_FUNCTION(QuitSubSystem);

    Uint32 m_subsystem = 0;
};

} // namespace puertas
