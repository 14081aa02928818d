#pragma once

#include "model/rules/web/json.h"
#include "model/rules/web/wire.h"

#include <memory>
#include <string_view>

namespace puertas::web {

/// One game being played in a page. `resources/web/rules.d.ts` has the shape of each answer.
class Table {
public:
    virtual ~Table() = default;

    /// All that there is to show.
    virtual Json view() const = 0;
    /// The inputs so far, in letters.
    virtual std::string run() const = 0;
    /// Takes inputs in letters, and lists what came of them.
    virtual Json play(std::string_view letters) = 0;

    // Only games of turns have these.
    virtual void undo() {}
    virtual Json hint() const { return {}; }
    /// What it would take to walk to a cell. The letter is any input of whoever would.
    virtual Json wayTo(Cell /*cell*/, char /*walker*/) const { return {}; }
};

// Each reads a level as the exporter wrote it, a seed, whatever else its game needs, and the run so far.
std::unique_ptr<Table> missionTable(WireReader& request);
std::unique_ptr<Table> streetTable(WireReader& request);
std::unique_ptr<Table> raceTable(WireReader& request);

} // namespace puertas::web
