#pragma once

#include "model/core/cell.h"
#include "model/core/names.h"
#include "model/halloween/costume.h"
#include <optional>
#include <variant>

namespace puertas::halloween {

enum class Pick { Rolo, Tito };
enum class Sibling { Tito, Juanita };

inline constexpr auto siblingNames = namesOf<Sibling>("tito", "juanita");

struct Dress {
    Sibling who = Sibling::Tito;
    Costume costume;
    bool operator==(const Dress&) const = default;
};

using Input = std::variant<Direction, Pick, Dress>;

/// An input as replays spell it: `up`, `rolo`, `tito:venom`.
QString toText(const Input& input);
std::optional<Input> inputFromText(const QString& text);

} // namespace puertas::halloween
