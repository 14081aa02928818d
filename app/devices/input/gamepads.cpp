#include "app/devices/input/gamepads.h"

#include "app/devices/input/controller.h"

#include <algorithm>

namespace puertas {

Gamepads::Gamepads(QObject* parent) : QObject(parent)
{
    m_poll.setInterval(std::chrono::milliseconds(10));
    connect(&m_poll, &QTimer::timeout, this, &Gamepads::poll);
    connect(&m_plugWatcher, &PlugWatcher::worthLooking, this, &Gamepads::rescan);
}

Gamepads::~Gamepads() = default;

void Gamepads::setListening(bool listening)
{
    if (listening == m_listening)
        return;
    if (listening && m_sdl)
        poll(); // Still deaf, which throws away what was pressed meanwhile.
    m_listening = listening;
    for (int pad = 0; pad < maxPads; ++pad)
        announceButtons(pad);
    updateTimers();
}

void Gamepads::rescan()
{
    if (!m_sdl)
        m_sdl = Sdl::start(SDL_INIT_GAMECONTROLLER);
    if (!m_sdl)
        return;
    poll();
    adoptPlugged();
    updateTimers();
}

int Gamepads::count() const
{
    return int(std::ranges::count_if(m_ports, [](const Port& port) { return port.controller != nullptr; }));
}

void Gamepads::poll()
{
    bool plugsChanged = false;
    for (SDL_Event event; m_sdl->PollEvent(&event);) {
        plugsChanged = plugsChanged || event.type == SDL_JOYDEVICEADDED || event.type == SDL_JOYDEVICEREMOVED;
        for (int pad = 0; pad < maxPads; ++pad) {
            if (m_ports[pad].controller) {
                m_ports[pad].controller->handle(event);
                announceButtons(pad);
            }
        }
    }
    if (plugsChanged) {
        dropUnplugged();
        adoptPlugged();
        updateTimers();
    }
}

void Gamepads::announceButtons(int pad)
{
    // One change at a time, each looked up afresh: a receiver may open a dialog or stop the listening.
    Port& port = m_ports[pad];
    for (;;) {
        std::set<PadButton> held = port.controller ? port.controller->held() : std::set<PadButton>();
        if (!m_listening)
            port.stale = held;
        std::erase_if(port.stale, [&](PadButton b) { return !held.contains(b); });
        std::erase_if(held, [&](PadButton b) { return port.stale.contains(b); });
        const auto gone =
            std::ranges::find_if(port.announced, [&](PadButton b) { return !held.contains(b); });
        const auto fresh =
            std::ranges::find_if(held, [&](PadButton b) { return !port.announced.contains(b); });
        if (gone != port.announced.end())
            emit released(pad, port.announced.extract(gone).value());
        else if (fresh != held.end())
            emit pressed(pad, *port.announced.insert(*fresh).first);
        else
            return;
    }
}

void Gamepads::dropUnplugged()
{
    for (int pad = 0; pad < maxPads; ++pad) {
        std::unique_ptr<Controller>& controller = m_ports[pad].controller;
        if (controller && !controller->isAttached()) {
            controller.reset();
            announceButtons(pad);
            emit disconnected(pad);
        }
    }
}

void Gamepads::adoptPlugged()
{
    for (int index = 0; index < m_sdl->NumJoysticks() && count() < maxPads; ++index) {
        auto candidate = std::make_unique<Controller>(*m_sdl, index);
        const bool known = std::ranges::any_of(m_ports, [&](const Port& port) {
            return port.controller && port.controller->id() == candidate->id();
        });
        if (known || !candidate->isAttached())
            continue;
        const auto vacant = std::ranges::find_if(m_ports, [](const Port& port) { return !port.controller; });
        vacant->controller = std::move(candidate);
        emit connected(int(vacant - m_ports.begin()));
    }
}

void Gamepads::updateTimers()
{
    // While a pad is being polled, SDL reports the arrival of others by itself.
    m_plugWatcher.setWatching(m_listening && count() == 0);
    if (m_listening && count() > 0)
        m_poll.start();
    else
        m_poll.stop();
}

} // namespace puertas
