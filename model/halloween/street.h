#pragma once

#include "model/core/problem.h"
#include "model/core/result.h"
#include "model/rules/halloween/step.h"

namespace puertas::halloween {

struct Street : StreetPlan {
    LevelInfo info = {};

    bool operator==(const Street&) const = default;
};

/// All it takes to play a night again.
struct Recording {
    std::vector<Input> inputs;
    std::optional<Street> street = {}; ///< Nothing for the classic night.

    bool operator==(const Recording&) const = default;
};

Problems check(const Street& street);
std::optional<Failure> exceededLimit(const Street& street);

/// An input as replays spell it: `up`, `rolo`, `tito:venom`.
QString toText(const Input& input);
std::optional<Input> inputFromText(const QString& text);

} // namespace puertas::halloween
