#pragma once

#include "model/snake/character.h"
#include "model/snake/field.h"
#include "model/snake/move.h"

namespace puertas::snake {

/// The player's character. He picks things up and pushes crates by walking onto them, and blasts his way with
/// C4.
class Snake final : public Character {
    Q_OBJECT

public:
    static std::optional<Refusal> refusalOf(const Field& field, Move move);
    /// Makes a move that is not refused.
    static void act(const Board& board, Situation& situation, Move move, EventLog log);

    explicit Snake(Cell position, int keysToFind = 0) : Character(position), m_keysToFind(keysToFind) {}

    QString image() const override { return "snake.png"; }
    void catchUp(const State& state) override;

    // What he carries.
    int keys() const { return m_keys; }
    int c4() const { return m_c4; }

signals:
    void loadChanged();

private:
    int m_keysToFind;
    int m_keys = 0;
    int m_c4 = 0;
};

} // namespace puertas::snake
