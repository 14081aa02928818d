#pragma once

#include "app/games/snake/staging.h"
#include "app/scene/actoritem.h"

/// A mission's characters, as items that act out what they do.
namespace puertas::snake {

inline constexpr int stepTime = 120;

/// Walks when its character steps, at its beat.
class CharacterItem : public ActorItem {
public:
    CharacterItem(Staging& staging, const Character& character, Beat beat);

protected:
    /// If it is among those who have caught Snake, it turns to him.
    bool turnsOnSnake(const Staging& staging, Actor who);
};

class SnakeItem final : public CharacterItem {
public:
    explicit SnakeItem(Staging& staging);

    /// With a charge in his hand, until the next turn.
    bool isPlanting() const { return m_charge->isVisibleTo(this); }
    void setPlanting(bool planting) { m_charge->setVisible(planting); }

private:
    SpriteItem* m_charge;
};

/// It faces its next step, and an arrow shows it.
class GuardItem final : public CharacterItem {
public:
    GuardItem(Staging& staging, int number);
};

/// It sleeps while it does not smell Snake.
class DogItem final : public CharacterItem {
public:
    DogItem(Staging& staging, int number);
};

/// It staggers at each hit, and leaves a wreck.
class MetalGearItem final : public CharacterItem {
public:
    explicit MetalGearItem(Staging& staging);

private:
    Tween m_daze;
};

} // namespace puertas::snake
