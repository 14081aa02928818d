#pragma once

#include "model/rules/web/table.h"

namespace puertas::web {

/// All that an exported page asks of the rules. A request is a verb and its arguments, on a wire. Some begin
/// a game, and the others are about the game last begun or about the player's way through the pack.
class Host {
public:
    Json answer(std::span<const std::int32_t> wire);

private:
    std::unique_ptr<Table> m_table;
};

} // namespace puertas::web
