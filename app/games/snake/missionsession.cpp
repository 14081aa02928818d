#include "app/games/snake/missionsession.h"

#include "app/games/snake/basesurroundings.h"
#include "app/games/snake/narration.h"
#include "app/scene/boardview.h"
#include "app/session/services.h"
#include "model/rules/snake/solver/solver.h"
#include "model/rules/snake/stars.h"
#include "model/snake/analysis/shortcuts.h"
#include "model/snake/puzzles/puzzle.h"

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
    begin(std::make_unique<BaseSurroundings>(m_mission, [this] { return m_isPlanting; }), m_view.board());
    m_view.showSideGoal(dealt.sideGoal);
    m_view.showBriefing([this] { return m_challenge.briefing(); });
    if (const auto* ghost = m_challenge.ghostAs<Recording>())
        m_view.scene().addGhost(wayOf(m_mission.board(), ghost->moves));

    connect(&m_view.board(), &BoardView::cellClicked, this, &MissionSession::click);
    connect(&m_view.scene(), &BaseScene::cellPointedAt, this, [this](Cell cell) {
        // Only where the answer is not plain: a ghost at every step would be noise.
        const std::optional<Move> move = moveOnto(cell);
        if (m_mission.board().hasProps || m_mission.metalGear())
            m_view.scene().planning().preview(move ? m_mission.after(*move) : std::nullopt);
    });
    connect(&m_mission, &Mission::changed, this, [this] {
        m_isPlanting = false;
        m_studied.reset();
        noteChange();
    });

    seekPar([dealt](const IsCancelled& isCancelled) { return solve(dealt, isCancelled); },
            [this](const Solution& best) {
                m_best = best;
                m_view.showPar([best] {
                    if (best.verdict == Verdict::Unwinnable)
                        return tr("Imposible");
                    //: As in golf: the fewest turns in which the mission can be won.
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
    return canBeRedealt() ? m_challenge.seed : m_mission.board().seed;
}

Text MissionSession::introduction() const
{
    const Board& board = m_mission.board();
    if (!board.laps.empty())
        return [] { return tr("Los guardias se mueven cuando te movés vos. Su flecha muestra adónde van."); };
    if (!board.props.dogs.empty())
        return [] { return tr("Un perro te sigue mientras te huela, aunque haya paredes."); };
    if (!board.props.cameras.empty())
        return [] { return tr("Una cámara ve en línea recta, hasta que algo la tape."); };
    if (!board.props.crates.empty())
        return [] { return tr("Los cajones se empujan, y nunca se tira de ellos."); };
    return [] { return tr("Llegá a la salida. Cada paso es un turno."); };
}

Text MissionSession::turnSummary() const
{
    return snake::turnSummary(m_mission);
}

void MissionSession::act(Control control)
{
    switch (control) {
    case Control::Plant: return togglePlanting();
    case Control::Wait: return choose(waitMove);
    case Control::Study: return toggleStudying();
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
    const std::optional<State> next = m_isStudying ? m_mission.after(move) : std::nullopt;
    if (!next || std::exchange(m_studied, move) == move)
        return m_mission.play(move);
    m_view.scene().planning().preview(next);
    emit m_view.narrated(answerTo(m_mission, *next));
}

std::optional<Move> MissionSession::moveOnto(Cell cell) const
{
    const Cell snake = m_mission.snake().position();
    if (stepsBetween(snake, cell) == 1)
        return Move{directionFrom(snake, cell), m_isPlanting};
    return cell == snake && m_mission.field().isSnakeHidden() ? std::optional(waitMove) : std::nullopt;
}

void MissionSession::click(Cell cell)
{
    if (const std::optional<Move> move = moveOnto(cell))
        choose(*move);
    else if (cell == m_mission.snake().position())
        togglePlanting();
    else
        refuse([] { return tr("Snake se mueve de a una celda: hacé clic en una vecina."); });
    finishIfOver();
}

void MissionSession::toggleStudying()
{
    m_isStudying = !m_isStudying;
    m_studied.reset();
    m_view.scene().planning().setStudying(m_isStudying);
    m_view.scene().planning().preview({});
    const Text howTo = [] {
        return tr("Elegí un paso para verlo, y repetilo para darlo. En lo celeste, un guardia oye el C4.");
    };
    emit m_view.narrated(m_isStudying ? howTo : turnSummary());
}

void MissionSession::togglePlanting()
{
    if (isOver())
        return;
    if (!m_mission.state().situation.canPlant())
        return refuse(whyRefused(Refusal::CannotPlant, m_mission));
    m_isPlanting = !m_isPlanting;
    m_view.scene().setPlanting(m_isPlanting);
    const Text ready = [] { return tr("C4 listo: va a quedar en esta celda cuando te muevas."); };
    emit m_view.narrated(m_isPlanting ? ready : turnSummary());
}

TurnSession::HintSearch MissionSession::hintSearch()
{
    return [this, history = m_mission.history(), now = turn()](const IsCancelled& isCancelled) -> Hint {
        const auto hint = hintAt(history, now, isCancelled);
        if (!hint)
            return {[] { return tr("No se encontró una forma de ganar, ni desde el principio."); }, false};
        if (hint->turnsBack > 0)
            return {[back = hint->turnsBack] { return tr("Pista: deshacé %n turno(s).", nullptr, back); }};
        return {hintText(hint->move), true, [this, move = hint->move] { m_view.scene().showHint(move); }};
    };
}

Ending MissionSession::capture() const
{
    Ending ending = endingFor({});
    ending.pictures = {"alert.png"};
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
        //: Part of a line to paste to a friend: the turns taken, and par.
        return tr("%1/%2 turnos").arg(turns).arg(par);
    });
    ending.title = [] { return tr("¡Misión cumplida!"); };
    const auto add = [&ending](const Text& line) { ending.lines.push_back(line); };

    if (m_best)
        add([=] { return tr("Tardaste %n turno(s). El par es %1.", nullptr, turns).arg(par); });
    else
        add([] { return tr("Calculando el par…"); });
    if (help.isBorrowed)
        return ending;
    if (m_best && ending.result.stars < mostStars)
        add([par] { return tr("Tres estrellas: hasta %1, sin pistas.").arg(turnsForThreeStars(par)); });
    else if (m_best)
        add([=] {
            return turns == par ? tr("¡Medalla por igualar el par!")
                                : tr("Igualalo y te llevás una medalla.");
        });
    if (const std::optional<SideGoal> goal = m_mission.map().sideGoal)
        add([goal, isMet = ending.result.feats.contains(Feat::SideGoal)] {
            return (isMet ? tr("Extra logrado: %1.") : tr("Te falta el extra: %1.")).arg(displayName(*goal));
        });
    if (const auto* run = m_challenge.ghostAs<Recording>())
        add([turns, ghost = int(run->moves.size())] {
            return (turns < ghost ? tr("Le ganaste al fantasma, que tardó %1.") : tr("El fantasma tardó %1."))
                .arg(ghost);
        });
    if (help.hints > 0 || help.undos > 0)
        add([help] { return tr("Pistas: %1. Pasos deshechos: %2.").arg(help.hints).arg(help.undos); });
    return ending;
}

} // namespace puertas::snake
