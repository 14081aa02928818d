#include "app/games/snake/missionsession.h"

#include "app/games/snake/basesurroundings.h"
#include "app/games/snake/missionrules.h"
#include "app/games/snake/narration.h"
#include "app/scene/boardview.h"
#include "app/session/services.h"
#include "model/rules/snake/solver/solver.h"
#include "model/rules/snake/stars.h"
#include "model/rules/snake/way.h"
#include "model/snake/analysis/shortcuts.h"
#include "model/snake/puzzles/puzzle.h"
#include "resources/drawing/mappainting.h"
#include "resources/language/reportwording.h"

namespace puertas::snake {
namespace {

constexpr TurnControls missionControls{
    .directions = {Control::SnakeUp, Control::SnakeRight, Control::SnakeDown, Control::SnakeLeft},
    .undo = Control::Undo,
    .redo = Control::Redo,
    .hint = Control::Hint,
    .tip = Control::SnakeTip,
    .look = Control::SnakeLook,
    .nearby = Control::SnakeNearby,
    .moves = Control::SnakeMoves};

std::optional<int> parIn(const std::optional<Solution>& best)
{
    return best && best->isWinnable() ? std::optional(best->par()) : std::nullopt;
}

} // namespace

Record resultOf(const Recording& win, const Board& board, const std::optional<Solution>& best,
                const Help& help)
{
    const int turns = int(win.moves.size());
    const int par = parAfter(turns, parIn(best));
    Record result{0, turns, best ? starsFor(turns, par, help.hints > 0) : 1};
    if (best && turns == par && help.hints == 0)
        result.feats.insert(Feat::Par);
    if (win.map.sideGoal && meets(board, win.moves, *win.map.sideGoal)) {
        result.feats.insert(Feat::SideGoal);
        result.sideGoals = {sideGoalOf(win.map)};
    }
    return result;
}

MissionSession::MissionSession(Challenge challenge, const Map& dealt, History soFar, Services& services)
    : TurnSession(std::move(challenge), missionControls, services), m_mission(dealt, std::move(soFar)),
      m_view(
          m_mission, [this] { return m_challenge.title(); }, ViewStyle{true, &services.bindings})
{
    if (!m_challenge.drawnLevel() && !dealt.props.isEmpty())
        if (const std::vector<Idea> ideas = ideasOf(dealt); !ideas.empty())
            m_idea = ideas.front();
    m_mission.seek(m_mission.history().length());
    begin(std::make_unique<BaseSurroundings>(m_mission, [this] { return m_isPlanting; }),
          std::make_unique<MissionRules>(m_mission), m_view.board());
    m_view.showSideGoal(dealt.sideGoal);
    if (const auto* ghost = m_challenge.ghostAs<Recording>())
        m_view.scene().addGhost(wayOf(m_mission.board(), ghost->moves));

    connect(&m_view.board(), &BoardView::cellClicked, this, &MissionSession::click);
    connect(&m_view.board(), &BoardView::cellPointedAt, this, &MissionSession::pointAt);
    connect(&m_view.board(), &BoardView::draggedTo, this,
            [this](Cell cell) { m_draft.dragTo(cell, m_isPlanting); });
    connect(&m_view.board(), &BoardView::released, this, [this] {
        if (m_draft.release())
            m_draft.isEmpty() ? clickOnSnake() : followRoute();
    });
    connect(&m_draft, &RouteDraft::changed, this, &MissionSession::showRoute);
    connect(&m_mission, &Mission::changed, this, [this] {
        m_isPlanting = false;
        noteChange();
    });

    seekPar([dealt](const IsCancelled& isCancelled) { return solve(dealt, isCancelled); },
            [this](const Solution& best) {
                m_best = best;
                m_view.showPar([best] {
                    //: Shown in place of par when a mission cannot be won.
                    if (best.verdict == Verdict::Unwinnable)
                        return tr("Imposible");
                    //: As in golf. %1 is the fewest turns that win a mission, or a tower's fastest time.
                    return best.isWinnable() ? tr("Par %1").arg(best.par()) : QString();
                });
            });
}

bool MissionSession::canBeRedealt() const
{
    if (const auto* drawn = std::get_if<Map>(m_challenge.drawnLevel()))
        return !m_challenge.ghost && !drawn->seed && dependsOnSeed(*drawn);
    return m_challenge.generator() && !m_challenge.generator()->hasRecordPerSeed;
}

std::optional<Seed> MissionSession::seed() const
{
    if (const auto* drawn = std::get_if<Map>(m_challenge.drawnLevel()); drawn && !dependsOnSeed(*drawn))
        return std::nullopt;
    return canBeRedealt() ? m_challenge.seed : m_mission.board().seed;
}

Text MissionSession::introduction() const
{
    return [] { return tr("Llegá a la salida. Cada paso es un turno."); };
}

Text MissionSession::turnSummary() const
{
    return snake::turnSummary(m_mission);
}

void MissionSession::press(Control control)
{
    if (control == Control::Undo && !m_draft.isEmpty())
        m_draft.takeBack();
    else
        TurnSession::press(control);
}

bool MissionSession::backOut()
{
    if (TurnSession::backOut())
        return true;
    if (!m_draft.isEmpty())
        m_draft.clear();
    else if (m_isStudying)
        toggleStudying();
    else
        return false;
    return true;
}

void MissionSession::act(Control control)
{
    switch (control) {
    case Control::Plant: return togglePlanting();
    case Control::Wait: return choose(waitMove);
    case Control::Study: return toggleStudying();
    case Control::Go: return followRoute();
    default: return;
    }
}

bool MissionSession::playAgain()
{
    if (!m_mission.canRedo())
        return false;
    m_mission.redo();
    return true;
}

void MissionSession::choose(Move move)
{
    if (!m_isStudying)
        return m_mission.play(move);
    if (const std::optional<Refusal> refusal = m_draft.add(move))
        refuse(whyRefused(*refusal, m_draft.route().end()));
}

void MissionSession::pointAt(std::optional<Cell> cell)
{
    if (!m_draft.isEmpty() || isOver() || isWalking())
        return;
    Route route = m_draft.route();
    const Moves way = cell ? wayTo(route.field(), *cell, m_isPlanting) : Moves();
    route.addAll(way);
    // Ghosts only where the answer is not plain: at every step they would be noise.
    const bool hasGhosts = way.size() == 1 && (m_mission.board().hasProps || m_mission.metalGear());
    m_view.scene().showRoute(route, hasGhosts ? RouteItem::Detail::Ghosts : RouteItem::Detail::Line);
}

void MissionSession::click(Cell cell, bool isDouble)
{
    if (isOver() || (isDouble && cell == m_sentTo))
        return;
    stopWalking();
    m_sentTo = cell == m_draft.route().end().snake ? nowhere : cell;
    if (m_sentTo == nowhere)
        return m_draft.hold();
    if (!m_isStudying && !m_draft.isEmpty())
        return m_draft.clear();

    const Cell from = m_draft.route().end().snake;
    const Moves way = stepsBetween(from, cell) == 1 ? Moves{{directionFrom(from, cell), m_isPlanting}}
                                                    : wayTo(m_draft.route().field(), cell, m_isPlanting);
    if (way.empty())
        return refuse([] { return tr("No hay camino hasta ahí."); });

    if (way.size() > 1 && !m_isStudying)
        return follow(way);
    for (const Move move : way) {
        const int planned = m_draft.route().length();
        choose(move);
        if (m_draft.route().length() == planned)
            break;
    }
    finishIfOver();
}

void MissionSession::clickOnSnake()
{
    if (m_mission.field().isSnakeHidden())
        choose(waitMove);
    else if (m_mission.metalGear())
        togglePlanting();
    else
        emit m_view.narrated([] { return ruleOf(Topic::Routes); });
    finishIfOver();
}

void MissionSession::follow(const Moves& moves)
{
    walk(int(moves.size()), [this, moves](int step) {
        const int before = turn();
        if (leadsToCapture(m_mission.board(), m_mission.state(), moves[step]))
            refuse([] { return tr("Snake se frena: un paso más y lo verían."); });
        else
            m_mission.play(moves[step]);
        return turn() > before;
    });
}

void MissionSession::followRoute()
{
    if (m_draft.isEmpty())
        return refuse([this] {
            //: %1 is a key.
            return tr("Primero marcá una ruta: arrastrá desde Snake, o estudiá con %1.")
                .arg(keyFor(Control::Study));
        });
    follow(Moves(m_draft.route().moves()));
}

void MissionSession::showRoute()
{
    const Route& route = m_draft.route();
    m_view.scene().setPlanting(m_isPlanting = false);
    m_view.scene().showRoute(route, RouteItem::Detail::Ghosts);
    if (m_draft.isEmpty())
        return emit m_view.turnTold(verbatim({}), turnSummary());
    const Text news = [this, steps = route.length(), isCaught = route.end().status == Status::Captured] {
        //: %1 is a key.
        const QString how =
            tr("Con %1 o un clic en su punta la recorrés, y con Esc la soltás.").arg(keyFor(Control::Go));
        //: %n is the length of a route that the player has planned but not yet walked.
        return tr("Ruta de %n paso(s).", nullptr, steps) + ' ' + (isCaught ? tr("Te atraparían.") : how);
    };
    emit m_view.turnTold(news, answerTo(route));
}

void MissionSession::toggleStudying()
{
    m_isStudying = !m_isStudying;
    m_view.scene().setStudying(m_isStudying);
    m_draft.clear();
    if (m_isStudying)
        emit m_view.narrated([this] {
            //: %1 and %2 are keyboard keys, such as Z and G.
            return tr("Marcá una ruta con las flechas, y mirá qué haría cada enemigo. %1 borra un paso, y %2 la recorre.")
                .arg(keyFor(Control::Undo), keyFor(Control::Go));
        });
}

void MissionSession::togglePlanting()
{
    if (isOver())
        return;
    const Situation& then = m_draft.route().end();
    if (!then.canPlant())
        return refuse(whyRefused(Refusal::CannotPlant, then));
    m_isPlanting = !m_isPlanting;
    m_view.scene().setPlanting(m_isPlanting);
    const Text ready = [] { return tr("C4 listo: va a quedar en esta celda cuando te muevas."); };
    emit m_view.turnTold(m_isPlanting ? ready : verbatim({}), m_isPlanting ? verbatim({}) : turnSummary());
}

TurnSession::HintSearch MissionSession::hintSearch()
{
    return [this, history = m_mission.history(), now = turn()](const IsCancelled& isCancelled) -> Hint {
        const auto hint = hintAt(history, now, isCancelled);
        if (!hint)
            return {[] { return tr("No se encontró una forma de ganar, ni desde el principio."); }, false};
        //: %n is how many turns to take back so that the mission can still be won.
        if (hint->turnsBack > 0)
            return {[back = hint->turnsBack] { return tr("Pista: deshacé %n turno(s).", nullptr, back); }};
        return {hintText(hint->move), true, [this, move = hint->move] { m_view.scene().showHint(move); }};
    };
}

Ending MissionSession::capture() const
{
    Ending ending = endingFor({});
    ending.pictures = {spriteOfSnake(Status::Captured), "alert.png"};
    ending.undo = Control::Undo;
    ending.title = [] { return tr("¡Te atraparon!"); };
    ending.lines = {whoSawSnake(m_mission), undoReminder()};
    return ending;
}

Ending MissionSession::victory() const
{
    const Help& help = m_challenge.help;
    const int turns = turn();
    const int par = parAfter(turns, parIn(m_best));
    Ending ending = endingFor(resultOf(m_mission.recording(), m_mission.board(), m_best, help), [=] {
        //: Part of a line to paste to a friend. %1 is the turns taken, and %2 is par.
        return tr("%1/%2 turnos").arg(turns).arg(par);
    });
    ending.title = [] { return tr("¡Misión cumplida!"); };
    const auto add = [&ending](const Text& line) { ending.lines.push_back(line); };

    //: %n is the turns that the win took, and %1 the fewest possible, as in golf.
    if (m_best)
        add([=] { return tr("Tardaste %n turno(s). El par es %1.", nullptr, turns).arg(par); });
    else
        //: Par, as in golf, is the fewest turns in which the mission can be won.
        add([] { return tr("Calculando el par…"); });
    if (help.isBorrowed)
        return ending;
    //: %1 is the most turns that a win may take and still earn three stars.
    if (m_best && ending.result.stars < mostStars)
        add([par] { return tr("Tres estrellas: hasta %1, sin pistas.").arg(turnsForThreeStars(par)); });
    else if (m_best)
        add([=] {
            return turns == par ? tr("¡Medalla por igualar el par!")
                                : tr("Igualalo y te llevás una medalla.");
        });
    if (const std::optional<SideGoal> goal = m_mission.map().sideGoal)
        add([goal, isMet = ending.result.feats.contains(Feat::SideGoal)] {
            //: All: %1 is the mission's optional goal, such as "No ducts".
            return (isMet ? tr("Extra logrado: %1.") : tr("Te falta el extra: %1.")).arg(displayName(*goal));
        });
    if (const auto* run = m_challenge.ghostAs<Recording>())
        add([turns, ghost = int(run->moves.size())] {
            //: All: the ghost is a recorded run. %1 is its turns, or in a race its time.
            return (turns < ghost ? tr("Le ganaste al fantasma, que tardó %1.") : tr("El fantasma tardó %1."))
                .arg(winText(Game::Snake, ghost));
        });
    //: %1 is how many hints were used in the mission, and %2 how many steps were undone.
    if (help.hints > 0 || help.undos > 0)
        add([help] { return tr("Pistas: %1. Pasos deshechos: %2.").arg(help.hints).arg(help.undos); });
    return ending;
}

} // namespace puertas::snake
