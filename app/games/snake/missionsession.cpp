#include "app/games/snake/missionsession.h"

#include "app/games/snake/basesurroundings.h"
#include "app/games/snake/narration.h"
#include "app/scene/boardview.h"
#include "app/session/services.h"
#include "model/snake/solver/fairdeal.h"
#include "model/snake/solver/hint.h"

namespace puertas::snake {

Result<Replay> MissionRequest::deal(const IsCancelled& isCancelled) const
{
    Map map = m_choice.map(isCancelled);
    if (isCancelled())
        return Failure();
    map.info.name = m_choice.title(); // For its replay to show.
    const Result<Map> dealt = fairDeal(map, m_choice.seed, isCancelled);
    if (!dealt)
        return dealt.failure();
    return Replay(Recording{*dealt, {}});
}

SessionMaker MissionRequest::catchUp(const Replay& soFar, const IsCancelled& isCancelled) const
{
    const auto& recording = std::get<Recording>(soFar);
    return [choice = m_choice, map = recording.map, history = History(recording, isCancelled),
            help = recording.moves.empty() ? Help() : m_help](Services& services) {
        return std::make_unique<MissionSession>(choice, map, history, help, services.bindings);
    };
}

MissionSession::MissionSession(MissionChoice choice, const Map& dealt, History soFar, Help help,
                               const Bindings& keys)
    : m_choice(std::move(choice)), m_help(help), m_keys(keys), m_mission(dealt, std::move(soFar))
{
    m_mission.seek(m_mission.history().length());
    m_view = std::make_unique<MissionView>(
        m_mission, [this] { return m_choice.title(); }, ViewStyle{true, &keys});

    m_lookAround = std::make_unique<LookAround>(
        std::make_unique<BaseSurroundings>(m_mission, [this] { return m_isPlanting; }),
        LookAround::Controls{Control::SnakeLook,
                             Control::SnakeNearby,
                             Control::SnakeMoves,
                             {Control::SnakeUp, Control::SnakeRight, Control::SnakeDown, Control::SnakeLeft}},
        keys, *m_view, m_view->board());

    m_view->showSideGoal(dealt.sideGoal);
    m_view->showBriefing([this] { return m_choice.briefing(); });
    if (!m_choice.ghost.empty())
        m_view->scene().addGhost(wayOf(m_mission.board(), m_choice.ghost));
    connect(&m_view->board(), &BoardView::cellClicked, this, &MissionSession::click);
    connect(&m_view->scene(), &BaseScene::cellPointedAt, this, [this](Cell cell) {
        // Only where the answer is not plain: a ghost at every step would be noise.
        const std::optional<Move> move = moveOnto(cell);
        if (m_mission.board().hasProps || m_mission.metalGear())
            m_view->scene().planning().preview(move ? m_mission.after(*move) : std::nullopt);
    });
    connect(&m_mission, &Mission::ended, this, &MissionSession::finishIfOver);
    connect(&m_mission, &Mission::changed, this, [this] {
        m_isPlanting = false;
        m_studied.reset();
        m_hintJob.cancel();
        emit progressed();
    });

    m_parJob.start([dealt](const IsCancelled& isCancelled) { return solve(dealt, isCancelled); },
                   [this](const Solution& best) {
                       m_best = best;
                       m_view->showPar([best] {
                           if (best.verdict == Verdict::Unwinnable)
                               return tr("Imposible");
                           //: As in golf: the fewest turns in which the mission can be won.
                           return best.isWinnable() ? tr("Par %1").arg(best.par()) : QString();
                       });
                       if (m_mission.status() == Status::Won)
                           emit endingRevised(victoryEnding(m_mission, m_choice, m_best, m_help));
                   });
}

QJsonObject MissionSession::contextToSave() const
{
    QJsonObject json = m_choice.toJson();
    json["hints"] = m_help.hints;
    json["undos"] = m_help.undos;
    return json;
}

std::optional<Seed> MissionSession::seed() const
{
    return m_choice.isRandom() ? m_choice.seed : m_mission.board().seed;
}

std::optional<std::pair<Control, Text>> MissionSession::tip() const
{
    if (m_choice.tip().isEmpty())
        return std::nullopt;
    return std::pair(Control::SnakeTip, [this] { return m_choice.tip(); });
}

void MissionSession::setRunning(bool running)
{
    if (!running)
        return;
    if (m_mission.canUndo())
        emit m_view->narrated(turnSummary(m_mission));
    else
        emit m_view->narrated([this] {
            return m_choice.briefing().isEmpty()
                       ? tr("Los guardias se mueven cuando te movés vos. Su flecha muestra adónde van.")
                       : m_choice.briefing();
        });
    finishIfOver();
}

void MissionSession::press(Control control)
{
    if (m_lookAround->take(control))
        return;
    switch (control) {
    case Control::SnakeUp: return choose(moveToward(Direction::Up));
    case Control::SnakeRight: return choose(moveToward(Direction::Right));
    case Control::SnakeDown: return choose(moveToward(Direction::Down));
    case Control::SnakeLeft: return choose(moveToward(Direction::Left));
    case Control::Plant: return togglePlanting();
    case Control::Wait: return choose(waitMove);
    case Control::Study: return toggleStudying();
    case Control::Undo: return undo();
    case Control::Redo: return redo();
    case Control::Hint: return askForHint();
    default: return;
    }
}

void MissionSession::choose(Move move)
{
    const std::optional<State> next = m_isStudying ? m_mission.after(move) : std::nullopt;
    if (!next || std::exchange(m_studied, move) == move)
        return m_mission.play(move);
    m_view->scene().planning().preview(next);
    emit m_view->narrated(answerTo(m_mission, *next));
}

std::optional<Move> MissionSession::moveOnto(Cell cell) const
{
    const Cell snake = m_mission.snake().position();
    if (stepsBetween(snake, cell) == 1)
        return moveToward(directionFrom(snake, cell));
    return cell == snake && m_mission.field().isSnakeHidden() ? std::optional(waitMove) : std::nullopt;
}

void MissionSession::toggleStudying()
{
    m_isStudying = !m_isStudying;
    m_studied.reset();
    m_view->scene().planning().setStudying(m_isStudying);
    m_view->scene().planning().preview({});
    emit m_view->narrated(m_isStudying ? [] { return tr("Elegí un paso para verlo, y repetilo para darlo. En lo celeste, un guardia oye el C4."); } : turnSummary(m_mission));
}

void MissionSession::click(Cell cell)
{
    if (const std::optional<Move> move = moveOnto(cell))
        choose(*move);
    else if (cell == m_mission.snake().position())
        togglePlanting();
    else
        refuse([] { return tr("Snake se mueve de a una celda: hacé clic en una vecina."); });
}

void MissionSession::togglePlanting()
{
    if (m_mission.status() != Status::Playing)
        return;
    if (Snake::refusalOf(m_mission.field(), {Direction::Up, true}) == Refusal::CannotPlant) {
        refuse(whyRefused(Refusal::CannotPlant, m_mission));
        return;
    }
    m_isPlanting = !m_isPlanting;
    m_view->scene().setPlanting(m_isPlanting);
    emit m_view->narrated(m_isPlanting
                              ? [] { return tr("C4 listo: va a quedar en esta celda cuando te muevas."); }
                              : turnSummary(m_mission));
}

void MissionSession::undo()
{
    if (!m_mission.canUndo()) {
        refuse([] { return tr("No hay nada para deshacer."); });
        return;
    }
    const bool wasOver = m_mission.status() != Status::Playing;
    ++m_help.undos;
    m_mission.undo();
    if (wasOver)
        emit revived();
}

void MissionSession::redo()
{
    if (m_mission.canRedo())
        m_mission.redo();
    else
        refuse([] { return tr("No hay nada para rehacer."); });
}

void MissionSession::askForHint()
{
    if (m_mission.status() == Status::Won || m_hintJob.isRunning())
        return;
    if (!m_choice.tip().isEmpty() && !std::exchange(m_hasGivenTip, true)) {
        emit m_view->narrated([this] {
            //: A level's tip, and the key for a hint.
            return tr("%1 Con %2 otra vez, te digo el próximo paso.")
                .arg(m_choice.tip(), m_keys.labelOf(Control::Hint));
        });
        return;
    }
    emit m_view->narrated([] { return tr("Buscando una pista…"); });
    m_hintJob.start(
        [history = m_mission.history(), turn = m_mission.state().turn](const IsCancelled& isCancelled) {
            return hintAt(history, turn, isCancelled);
        },
        [this](const std::optional<Hint>& hint) {
            if (!hint) {
                refuse([] { return tr("No se encontró una forma de ganar, ni desde el principio."); });
                return;
            }
            ++m_help.hints;
            emit progressed();
            if (hint->turnsBack > 0) {
                emit m_view->narrated(
                    [back = hint->turnsBack] { return tr("Pista: deshacé %n turno(s).", nullptr, back); });
                return;
            }
            m_view->scene().showHint(hint->move);
            emit m_view->narrated(hintText(hint->move));
        });
}

void MissionSession::refuse(const Text& why)
{
    emit m_view->sounded(Sound::Refusal);
    emit m_view->narrated(why);
}

void MissionSession::finishIfOver()
{
    if (m_mission.status() == Status::Captured)
        emit ended(captureEnding(m_mission, m_choice, m_keys));
    else if (m_mission.status() == Status::Won)
        emit ended(victoryEnding(m_mission, m_choice, m_best, m_help));
}

} // namespace puertas::snake
