#pragma once

#include "app/devices/input/padbutton.h"
#include "app/devices/input/plugwatcher.h"

#include <QTimer>

#include <array>
#include <memory>
#include <set>

namespace puertas {

class Controller;
class Sdl;

/// Up to two gamepads. Each takes the lowest free number, 0 or 1, and keeps it until it is unplugged; a
/// third waits for one. SDL is loaded only to look for pads, and without it there are none.
class Gamepads : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(QObject* parent = nullptr);
    ~Gamepads() override;

    /// Off at first. Turning it off releases what is held and stops every timer, and whatever is pressed
    /// meanwhile, or is still held afterwards, is never reported.
    void setListening(bool listening);

    /// Looks for pads and reads them now.
    void rescan();
    int count() const;

signals:
    void pressed(int pad, puertas::PadButton button);
    void released(int pad, puertas::PadButton button);
    void connected(int pad);
    /// Comes after the release of the buttons that it held.
    void disconnected(int pad);

private:
    static constexpr int maxPads = 2;

    struct Port {
        std::unique_ptr<Controller> controller;
        std::set<PadButton> announced;
        std::set<PadButton> stale; ///< Held since a time when it was not listening.
    };

    void poll();
    void announceButtons(int pad);
    void dropUnplugged();
    void adoptPlugged();
    void updateTimers();

    std::unique_ptr<Sdl> m_sdl;
    std::array<Port, maxPads> m_ports;
    PlugWatcher m_plugWatcher;
    QTimer m_poll{this};
    bool m_listening = false;
};

} // namespace puertas
