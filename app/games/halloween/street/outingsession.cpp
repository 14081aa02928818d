#include "app/games/halloween/street/outingsession.h"

#include "app/games/halloween/street/outingnarration.h"
#include "app/games/halloween/street/streetrules.h"
#include "app/games/halloween/street/streetsurroundings.h"
#include "app/games/halloween/street/wayitem.h"
#include "app/session/services.h"
#include "model/halloween/street.h"
#include "model/rules/halloween/solver/besthaul.h"
#include "model/rules/halloween/ways.h"

namespace puertas::halloween {
namespace {

constexpr TurnControls streetControls{
    .directions = {Control::KidUp, Control::KidRight, Control::KidDown, Control::KidLeft},
    .undo = Control::StreetUndo,
    .redo = Control::StreetRedo,
    .hint = Control::StreetHint,
    .tip = Control::StreetTip,
    .look = Control::StreetLook,
    .nearby = Control::StreetNearby,
    .moves = Control::StreetMoves};

} // namespace

Record resultOf(const Outing& night, const Haul& best, const Help& help)
{
    const int haul = night.state().haul();
    Record result{haul, night.position(), starsForHaul(haul, std::max(haul, best.candy))};
    if (result.stars == mostStars && help.hints == 0)
        result.feats.insert(Feat::Par);
    return result;
}

OutingSession::OutingSession(Challenge challenge, const Recording& soFar, Services& services)
    : TurnSession(std::move(challenge), streetControls, services), m_outing(soFar),
      m_view(
          m_outing, [this] { return m_challenge.title(); }, ViewStyle{true, &services.bindings})
{
    begin(std::make_unique<StreetSurroundings>(m_outing), std::make_unique<StreetRules>(m_outing),
          m_view.board());
    if (soFar.inputs.empty()) // Nearly every night begins with the siblings.
        m_outing.apply(KidId::Tito);

    OutingScene& scene = m_view.scene();
    if (const auto* ghost = m_challenge.ghostAs<Recording>())
        scene.addGhost(m_ghost.emplace(Recording{ghost->inputs, soFar.street}));
    connect(&scene, &OutingScene::cellPointedAt, this,
            [this](std::optional<Cell> cell) { m_view.scene().way().showSteps(wayTo(cell)); });
    connect(&scene, &OutingScene::cellClicked, this, &OutingSession::click);
    connect(&scene, &OutingScene::walkerClicked, this, [this](KidId walker) {
        stopWalking();
        play(walker);
    });
    connect(&m_outing, &Outing::controlChanged, this, &Session::progressed);
    connect(&m_outing, &Outing::changed, this, &OutingSession::noteChange);

    seekPar([street =
                 m_outing.street()](const IsCancelled& isCancelled) { return bestHaul(street, isCancelled); },
            [this](const Haul& best) {
                m_best = best;
                m_view.showBest(best.candy);
            });
}

bool OutingSession::isOver() const
{
    return m_outing.state().isOver() || (m_best && m_best->isSpentBy(m_outing.state().haul()));
}

bool OutingSession::isWon() const
{
    return isOver() && m_best && resultOf(m_outing, *m_best, m_challenge.help).stars > 0;
}

std::optional<Seed> OutingSession::seed() const
{
    return m_challenge.generator() ? std::optional(m_challenge.seed) : std::nullopt;
}

QString OutingSession::spokenHelp() const
{
    return tr("Juanita va siempre a la izquierda de Tito, y la calle da la vuelta a la manzana.") + ' ' +
           turnSummary()() + ' ' + lookingHelp();
}

Text OutingSession::introduction() const
{
    return [] {
        return tr("Juntá todo lo que puedas antes de las doce. Cada casa abre una vez por chico y disfraz.");
    };
}

Text OutingSession::turnSummary() const
{
    return stepSummary(m_outing);
}

void OutingSession::act(Control control)
{
    switch (control) {
    case Control::PickRolo: return play(KidId::Rolo);
    case Control::PickTito: return play(KidId::Tito);
    case Control::NextHouse: m_view.scene().lookAtNextHouse(); [[fallthrough]];
    case Control::HouseDetails:
        if (const std::optional<int> house = m_view.scene().houseLookedAt())
            emit m_view.narrated(houseText(m_outing, *house));
        return;
    default: return;
    }
}

void OutingSession::play(const Input& input)
{
    if (!isRunning() || isOver())
        return;
    m_outing.apply(input);
    finishIfOver();
}

bool OutingSession::playAgain()
{
    if (m_outing.position() == m_outing.length())
        return false;
    m_outing.redo();
    return true;
}

Steps OutingSession::wayTo(std::optional<Cell> cell) const
{
    const Cell from = m_outing.state().cellOf(m_outing.controlled());
    if (!cell || cell == from || isOver() || isWalking())
        return {};
    return Ways(m_outing.street(), m_outing.controlled(), from).to(*cell);
}

void OutingSession::click(Cell cell)
{
    stopWalking();
    if (isOver() || cell == m_outing.state().cellOf(m_outing.controlled()))
        return;
    if (const auto why = obstructionAt(m_outing.street(), m_outing.controlled(), cell))
        return refuse(obstructionText(*why));
    const Steps steps = wayTo(cell);
    if (steps.empty())
        return refuse([] { return tr("No hay camino hasta ahí."); });

    if (WayItem& way = m_view.scene().way(); way.steps() != steps) {
        way.showSteps(steps);
        //: %1 sums up the walk to the clicked cell, such as "5 steps" or "5 steps: +8".
        emit m_view.narrated(
            [caption = way.caption()] { return tr("%1. Hacé clic otra vez para ir.").arg(caption); });
        return;
    }
    walk(int(steps.size()), [this, steps](int step) {
        play(steps[step].direction);
        return true;
    });
}

TurnSession::HintSearch OutingSession::hintSearch()
{
    return [this, street = m_outing.street(), taken = m_outing.steps(), haul = m_outing.state().haul(),
            known = m_best](const IsCancelled& isCancelled) -> Hint {
        const Haul best = known ? *known : bestHaul(street, isCancelled);
        if (haul >= best.candy)
            return {[] { return tr("No se conoce un botín mejor."); }, false};
        const StreetHint hint = hintAfter(street, taken, best, isCancelled);
        if (hint.stepsBack > 0)
            return {[hint] {
                //: %n is how many steps to take back so that the most candy can still be had.
                return tr("Pista: para el mejor botín, deshacé %n paso(s).", nullptr, hint.stepsBack);
            }};
        return {hintText(hint.step), true, [this, hint] {
                    m_outing.apply(hint.step.walker);
                    m_view.scene().way().showSteps({hint.step});
                }};
    };
}

std::optional<Ending> OutingSession::conclude()
{
    if (!m_best) {
        emit m_view.narrated([] { return tr("Buscando el mejor botín, para comparar…"); });
        return std::nullopt;
    }

    const int haul = m_outing.state().haul();
    const int best = std::max(haul, m_best->candy);
    Ending ending = endingFor(resultOf(m_outing, *m_best, m_challenge.help), [=] {
        //: Part of a line to paste to a friend. %1 is the candy got, and %2 the most possible.
        return tr("%1/%2 caramelos").arg(haul).arg(best);
    });
    ending.title = [haul] { return tr("¡%n caramelo(s)!", nullptr, haul); };
    ending.lines = remarksOn(haul, best);
    if (haul < best) {
        ending.undo = Control::StreetUndo;
        Attempt shown{m_challenge, Recording{inputsOf(m_best->steps), m_outing.street()}};
        ++shown.challenge.help.hints; // Whoever has seen it has had one.
        ending.offers.push_back({[] { return tr("Ver el mejor botín"); }, shown});
    }
    if (isWon())
        m_view.scene().celebrate();
    emit m_view.sounded(isWon() ? Sound::Victory : Sound::Mischief);
    return ending;
}

std::vector<Text> OutingSession::remarksOn(int haul, int best) const
{
    std::vector<Text> lines;
    if (m_challenge.help.isBorrowed)
        return lines;
    if (const int stars = starsForHaul(haul, best); stars < mostStars)
        lines = {
            [=] {
                //: %1 is the most candy to be had, and %2 the total that earns the next star.
                return tr("La meta es %1. Otra estrella: %2.").arg(best).arg(haulForStars(stars + 1, best));
            },
            undoReminder()};
    else
        lines = {[isProved = m_best->isProved] {
                     return isProved ? tr("No hay botín mejor.") : tr("No se conoce un botín mejor.");
                 },
                 [hints = m_challenge.help.hints] {
                     return hints == 0 ? tr("¡Medalla por lograrlo sin pistas!")
                                       : tr("Sin pistas te llevás una medalla.");
                 }};
    //: %1 is a number of candies. The ghost is a recorded run that the player competes with.
    if (m_ghost)
        lines.emplace_back(
            [ghost = m_ghost->state().haul()] { return tr("El fantasma juntó %1.").arg(ghost); });
    return lines;
}

} // namespace puertas::halloween
