#include "app/games/snake/cast.h"

#include "app/games/snake/depth.h"
#include "app/scene/flourish.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/sprites.h"

namespace puertas::snake {

CharacterItem::CharacterItem(Staging& staging, const Character& character, Beat beat)
    : ActorItem(character.image())
{
    setPos(rectOf(character.position()).center());
    setZValue(Depth::Characters);
    connect(&character, &Character::stepped, this, [=, this, &staging, &character] {
        staging.at(beat, [this, to = character.position()] { walkTo(rectOf(to).center(), stepTime, 5); });
    });
    connect(&character, &Character::jumped, this, [this, &staging, &character] {
        staging.at(Beat::SetOff, [this, to = character.position()] { jumpTo(rectOf(to).center()); });
    });
    staging.follow({Beat::Result}, this, [this] { stir(); });
}

bool CharacterItem::turnsOnSnake(const Staging& staging, Actor who)
{
    if (staging.situation().status != Status::Captured)
        return false;
    const Watchers watchers = staging.field().watchersOfSnake();
    const auto self = std::ranges::find(watchers, who, &Watcher::who);
    if (self != watchers.end())
        face(directionFrom(self->cell, staging.situation().snake));
    return self != watchers.end();
}

SnakeItem::SnakeItem(Staging& staging)
    : CharacterItem(staging, staging.mission().snake(), Beat::Snake),
      m_charge(new SpriteItem("c4-armed.png", Anchor::Centre, this))
{
    const Mission& mission = staging.mission();
    setObjectName("snake");
    m_charge->setScale(0.7);
    m_charge->setPos(-18, 16);
    staging.follow({Beat::Snake}, this, [this] {
        m_charge->hide();
        setPose({});
        setOpacity(1);
    });
    staging.follow({Beat::SetOff}, this, [this, &staging] {
        setOpacity(staging.field().isSnakeHidden() || staging.situation().status == Status::Won ? 0 : 1);
    });
    staging.follow({Beat::Result}, this, [this, &staging] {
        setPose(staging.situation().status == Status::Captured ? "caught" : "");
    });

    staging.cue(mission, &Mission::pushed, Beat::Snake, [this] {
        if (facing() == Direction::Left || facing() == Direction::Right)
            setPose("pushing");
    });
    staging.cue(mission, &Mission::pickedUp, Beat::SetOff, [this] { setPose("happy"); });
    staging.cue(mission, &Mission::seen, Beat::Result, [this] { stagger(); });
    staging.cue(mission, &Mission::ended, Beat::SetOff, [this](Status status) {
        if (status == Status::Won)
            flourish::recede(*scene(), spriteOfSnake(status), pos());
    });
    connect(&mission, &Mission::refused, this, [this, &mission](Refusal, Cell target) {
        if (target == mission.snake().position())
            return;
        face(directionFrom(mission.snake().position(), target));
        bump(offsetToward(facing(), 0.18));
    });
}

GuardItem::GuardItem(Staging& staging, int number)
    : CharacterItem(staging, *staging.mission().guards()[number], Beat::Enemies)
{
    const Guard& guard = *staging.mission().guards()[number];
    auto* arrow = new SpriteItem("step-arrow.png", Anchor::Centre, this);
    const auto showStep = [this, arrow](std::optional<Direction> step) {
        arrow->setVisible(step.has_value());
        if (step) {
            face(*step);
            arrow->setRotation(angleOf(*step));
            arrow->setPos(offsetToward(*step, 0.68));
        }
    };
    showStep(guard.nextStep());
    connect(&guard, &Guard::nextStepChanged, this,
            [=, &staging, &guard] { staging.at(Beat::Result, std::bind_front(showStep, guard.nextStep())); });
    staging.follow({Beat::Result}, this, [this, &staging, number] {
        setPose(turnsOnSnake(staging, {Actor::Kind::Guard, number}) ? "alarmed" : "");
    });
}

DogItem::DogItem(Staging& staging, int number)
    : CharacterItem(staging, *staging.mission().dogs()[number], Beat::Enemies)
{
    setObjectName("dog");
    staging.follow({Beat::SetOff, Beat::Result}, this, [this, &staging, number] {
        setPose(turnsOnSnake(staging, {Actor::Kind::Dog, number})                ? "alarmed"
                : smellsSnake(staging.field(), staging.situation().dogs[number]) ? ""
                                                                                 : "asleep");
    });
}

MetalGearItem::MetalGearItem(Staging& staging)
    : CharacterItem(staging, *staging.mission().metalGear(), Beat::Enemies)
{
    setObjectName("metalGear");
    const auto settle = [this, &staging] {
        const bool isWreck = !staging.situation().metalGear;
        turnsOnSnake(staging, {Actor::Kind::MetalGear});
        setSprite(isWreck ? "metalgear-wreck.png" : spriteOf(Piece::MetalGear));
        setPose({});
        setScale(isWreck ? 1 : 1.2);
        setZValue(isWreck ? Depth::Ground : Depth::Characters);
        if (isWreck)
            keepStill();
    };
    staging.follow({Beat::Result}, this, settle);
    staging.follow({Beat::Snake}, this, [this] { m_daze.stop(); });
    staging.cue(staging.mission(), &Mission::metalGearHit, Beat::Result, [this, settle](int armorLeft) {
        flourish::flash(*scene(), "blast.png", pos());
        if (armorLeft == 0)
            flourish::shower(*scene(), {"blast.png", "rubble.png"}, pos(), 1.6 * tileSize);
        stagger();
        setSprite(spriteOf(Piece::MetalGear));
        setPose("hit");
        m_daze.run(750, [settle](qreal t) {
            if (t == 1)
                settle();
        });
    });
}

} // namespace puertas::snake
