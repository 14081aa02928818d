#include "app/games/halloween/street/outingsession.h"

#include "app/games/halloween/street/outingending.h"
#include "app/games/halloween/street/outingnarration.h"
#include "app/games/halloween/street/streetsurroundings.h"
#include "app/games/halloween/street/wayitem.h"
#include "app/session/services.h"
#include "model/halloween/rounds/ways.h"
#include "model/halloween/solver/streethint.h"

namespace puertas::halloween {

Result<Replay> OutingRequest::deal(const IsCancelled& isCancelled) const
{
    std::optional<Street> street = m_choice.street(isCancelled);
    if (!street)
        return Failure();
    street->info.name = m_choice.info().name; // For its replay to show.
    return Replay(Recording{{}, street});
}

SessionMaker OutingRequest::catchUp(const Replay& soFar, const IsCancelled&) const
{
    const Recording recording = Outing(std::get<Recording>(soFar)).recording();
    return
        [choice = m_choice, recording, hints = recording.inputs.empty() ? 0 : m_hints](Services& services) {
            return std::make_unique<OutingSession>(choice, recording, hints, services.bindings);
        };
}

OutingSession::OutingSession(StreetChoice choice, const Recording& soFar, int hints, const Bindings& keys)
    : m_choice(std::move(choice)), m_hints(hints), m_keys(keys), m_outing(soFar),
      m_view(
          m_outing, [this] { return m_choice.info().name; }, ViewStyle{true, &keys}),
      m_lookAround(std::make_unique<StreetSurroundings>(m_outing),
                   {Control::StreetLook,
                    Control::StreetNearby,
                    Control::StreetMoves,
                    {Control::KidUp, Control::KidRight, Control::KidDown, Control::KidLeft}},
                   keys, m_view, m_view.board())
{
    if (soFar.inputs.empty()) // Nearly every night begins with the siblings.
        m_outing.apply(Pick::Tito);
    OutingScene& scene = m_view.scene();
    if (!m_choice.ghost.empty())
        scene.addGhost(m_ghost.emplace(Recording{m_choice.ghost, soFar.street}));

    connect(&scene, &OutingScene::cellPointedAt, this,
            [this](std::optional<Cell> cell) { m_view.scene().way().showSteps(wayTo(cell)); });
    connect(&scene, &OutingScene::cellClicked, this, &OutingSession::click);
    connect(&scene, &OutingScene::walkerClicked, this, [this](Pick walker) {
        stopWalking();
        play(walker);
    });
    connect(&m_outing, &Outing::controlChanged, this, &Session::progressed);
    connect(&m_outing, &Outing::changed, this, [this] {
        m_hintJob.cancel();
        emit progressed();
    });
    m_pace.setInterval(170);
    m_pace.callOnTimeout(this, &OutingSession::walkOn);

    m_bestJob.start([street = m_outing.street()](
                        const IsCancelled& isCancelled) { return bestHaul(street, isCancelled); },
                    [this](const Haul& best) {
                        m_best = best;
                        m_view.showBest(best.candy);
                        finishIfOver();
                    });
}

bool OutingSession::hasEnded() const
{
    return m_outing.state().isOver() || (m_best && m_best->isSpentBy(m_outing.state().haul()));
}

bool OutingSession::isUnderWay() const
{
    // A night without a star is kept, since undo goes on from there.
    return m_outing.position() > 0 &&
           !(hasEnded() && m_best && starsForHaul(m_outing.state().haul(), m_best->candy) > 0);
}

QJsonObject OutingSession::contextToSave() const
{
    return m_choice.toJson(m_hints);
}

std::optional<Seed> OutingSession::seed() const
{
    return std::holds_alternative<Endless>(m_choice.source) ? std::optional(m_choice.seed) : std::nullopt;
}

std::optional<std::pair<Control, Text>> OutingSession::tip() const
{
    if (m_choice.info().tip.isEmpty())
        return std::nullopt;
    return std::pair(Control::StreetTip, [this] { return m_choice.info().tip; });
}

QString OutingSession::spokenHelp() const
{
    return tr("Juanita va siempre a la izquierda de Tito, y la calle da la vuelta a la manzana.") + ' ' +
           stepSummary(m_outing)() + ' ' + m_lookAround.help();
}

void OutingSession::setRunning(bool running)
{
    stopWalking();
    if (std::exchange(m_isRunning, running) || !running)
        return;
    if (m_outing.position() > 0)
        emit m_view.narrated(stepSummary(m_outing));
    else
        emit m_view.narrated([this] {
            const QString briefing = m_choice.info().briefing;
            return briefing.isEmpty()
                       ? tr("Juntá todo lo que puedas antes de las doce. Cada casa abre una vez por chico y disfraz.")
                       : briefing;
        });
    finishIfOver();
}

void OutingSession::press(Control control)
{
    stopWalking();
    if (m_lookAround.take(control))
        return;
    switch (control) {
    case Control::KidUp: return play(Direction::Up);
    case Control::KidRight: return play(Direction::Right);
    case Control::KidDown: return play(Direction::Down);
    case Control::KidLeft: return play(Direction::Left);
    case Control::PickRolo: return play(Pick::Rolo);
    case Control::PickTito: return play(Pick::Tito);
    case Control::NextHouse: m_view.scene().lookAtNextHouse(); [[fallthrough]];
    case Control::HouseDetails: return describeHouse();
    case Control::StreetUndo: return undo();
    case Control::StreetRedo: return redo();
    case Control::StreetHint: return askForHint();
    default: return;
    }
}

void OutingSession::play(const Input& input)
{
    if (!m_isRunning || hasEnded())
        return;
    m_outing.apply(input);
    finishIfOver();
}

Steps OutingSession::wayTo(std::optional<Cell> cell) const
{
    const Cell from = m_outing.state().cellOf(m_outing.controlled());
    if (!cell || cell == from || hasEnded() || m_pace.isActive())
        return {};
    return Ways(m_outing.street(), m_outing.controlled(), from).to(*cell);
}

void OutingSession::click(Cell cell)
{
    stopWalking();
    if (hasEnded() || cell == m_outing.state().cellOf(m_outing.controlled()))
        return;
    if (const auto why = obstructionAt(m_outing.street(), m_outing.controlled(), cell))
        return refuse(obstructionText(*why));
    const Steps steps = wayTo(cell);
    if (steps.empty())
        return refuse([] { return tr("No hay camino hasta ahí."); });
    if (WayItem& way = m_view.scene().way(); way.steps() != steps) {
        way.showSteps(steps);
        emit m_view.narrated(
            [caption = way.caption()] { return tr("%1. Hacé clic otra vez para ir.").arg(caption); });
        return;
    }
    m_stepsToWalk = steps;
    m_pace.start();
    walkOn();
}

void OutingSession::walkOn()
{
    const Direction direction = m_stepsToWalk.front().direction;
    m_stepsToWalk.erase(m_stepsToWalk.begin());
    if (m_stepsToWalk.empty())
        stopWalking();
    play(direction);
}

void OutingSession::stopWalking()
{
    m_pace.stop();
    m_stepsToWalk.clear();
}

void OutingSession::undo()
{
    if (m_outing.position() == 0)
        return refuse([] { return tr("No hay nada para deshacer."); });
    const bool hadEnded = hasEnded();
    do
        m_outing.undo();
    while (hasEnded() && m_outing.position() > 0); // Past any steps taken after the best haul was in.
    if (hadEnded && !hasEnded())
        emit revived();
}

void OutingSession::redo()
{
    if (m_outing.position() == m_outing.length() || hasEnded())
        return refuse([] { return tr("No hay nada para rehacer."); });
    m_outing.redo();
    finishIfOver();
}

void OutingSession::describeHouse()
{
    if (const std::optional<int> house = m_view.scene().houseLookedAt())
        emit m_view.narrated(houseText(m_outing, *house));
}

void OutingSession::askForHint()
{
    if (hasEnded() || m_hintJob.isRunning())
        return;
    if (tip() && !std::exchange(m_hasGivenTip, true))
        return emit m_view.narrated([this] {
            return tr("%1 Con %2 otra vez, te digo el próximo paso.")
                .arg(m_choice.info().tip, m_keys.labelOf(Control::StreetHint));
        });

    emit m_view.narrated([] { return tr("Buscando una pista…"); });
    const auto search = [street = m_outing.street(), taken = m_outing.steps(), haul = m_outing.state().haul(),
                         known = m_best](const IsCancelled& isCancelled) {
        const Haul best = known ? *known : bestHaul(street, isCancelled);
        return haul < best.candy ? std::optional(hintAfter(street, taken, best, isCancelled)) : std::nullopt;
    };
    m_hintJob.start(search, [this](const std::optional<StreetHint>& hint) {
        if (!hint)
            return refuse([] { return tr("No se conoce un botín mejor."); });
        ++m_hints;
        emit progressed();
        if (hint->stepsBack > 0)
            return emit m_view.narrated([back = hint->stepsBack] {
                return tr("Pista: para el mejor botín, deshacé %n paso(s).", nullptr, back);
            });
        m_outing.apply(hint->step.walker);
        m_view.scene().way().showSteps({hint->step});
        emit m_view.narrated(hintText(hint->step));
    });
}

void OutingSession::refuse(const Text& why)
{
    emit m_view.sounded(Sound::Refusal);
    emit m_view.narrated(why);
}

void OutingSession::finishIfOver()
{
    if (!m_isRunning || !hasEnded())
        return;
    stopWalking();
    if (!m_best)
        return emit m_view.narrated([] { return tr("Buscando el mejor botín, para comparar…"); });

    const Ending ending = outingEnding({m_outing, *m_best, m_hints, m_ghost ? &*m_ghost : nullptr}, m_choice,
                                       [&keys = m_keys] { return keys.labelOf(Control::StreetUndo); });
    emit m_view.sounded(ending.result.stars > 0 ? Sound::Victory : Sound::Mischief);
    emit ended(ending);
}

} // namespace puertas::halloween
