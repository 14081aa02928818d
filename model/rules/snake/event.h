#pragma once

#include "model/rules/snake/mapplan.h"

#include <variant>

namespace puertas::snake {

/// Someone who moves or watches.
struct Actor {
    enum class Kind : std::uint8_t { Snake, Guard, MetalGear, Dog, Camera };

    Kind kind = Kind::Snake;
    int number = 0; ///< Among those of its kind.

    bool operator==(const Actor&) const = default;
};

struct Watcher {
    Actor who;
    Cell cell;

    bool operator==(const Watcher&) const = default;
};
using Watchers = std::vector<Watcher>;

namespace event {

struct Stepped {
    Actor who;
    Direction direction;
};
struct Pushed {
    int crate;
};

/// Snake stepped on a duct's end, and came out of the other.
struct Crawled {
    Cell from;
    Cell to;
};

struct Planted {
    Cell cell;
};
struct PickedUp {
    Piece piece;
    Cell cell;
};
/// A wall, an exit, or a charge under Metal Gear.
struct Blasted {
    Cell cell;
};
struct Seen {
    Watchers by;
};
struct Escaped {};

} // namespace event

/// Something that happened in a turn.
using Event = std::variant<event::Stepped, event::Pushed, event::Crawled, event::Planted, event::PickedUp,
                           event::Blasted, event::Seen, event::Escaped>;
using Events = std::vector<Event>;

/// Where the rules note what happens. The solver plays millions of turns, and gives them one that keeps
/// nothing.
class EventLog {
public:
    EventLog() = default;
    explicit EventLog(Events& events) : m_events(&events) {}

    template <typename Happening>
    void note(const Happening& happening) const
    {
        if (m_events)
            m_events->emplace_back(happening);
    }

private:
    Events* m_events = nullptr;
};

} // namespace puertas::snake
