#pragma once

#include "model/core/cell.h"
#include "model/halloween/costume.h"

#include <optional>
#include <variant>
#include <vector>

namespace puertas::halloween {

enum class Pick { Rolo, Tito };
enum class Sibling { Tito, Juanita };

struct Dress {
    Sibling who = Sibling::Tito;
    Costume costume;
    bool operator==(const Dress&) const = default;
};

using Input = std::variant<Direction, Pick, Dress>;

/// An input as replays spell it: `up`, `rolo`, `tito:venom`.
QString toText(const Input& input);
std::optional<Input> inputFromText(const QString& text);

/// All it takes to play a night again.
struct Recording {
    std::vector<Input> inputs;
    bool operator==(const Recording&) const = default;
};

} // namespace puertas::halloween
