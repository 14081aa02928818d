#include "app/session/turnsession.h"

#include "app/session/services.h"

namespace puertas {

TurnSession::TurnSession(Challenge challenge, const TurnControls& controls, Services& services)
    : Session(std::move(challenge)), m_controls(controls), m_services(services)
{
    m_services.referee.countHints(m_challenge);
    m_pace.setInterval(210);
    m_pace.callOnTimeout(this, &TurnSession::walkOn);
}

void TurnSession::begin(std::unique_ptr<Surroundings> surroundings, std::unique_ptr<Rulebook> rulebook,
                        BoardView& board)
{
    m_tutor = std::make_unique<Tutor>(std::move(rulebook), m_services.settings, view(), board);
    m_lookAround =
        std::make_unique<LookAround>(std::move(surroundings), m_controls, m_services.bindings, view(), board);
}

void TurnSession::setRunning(bool running)
{
    stopWalking();
    if (!running)
        m_tutor->dismiss();
    if (std::exchange(m_isRunning, running) || !running)
        return;
    if (turn() > 0)
        emit view().turnTold(verbatim({}), turnSummary());
    else
        brief(introduction());
    m_tutor->review();
    finishIfOver();
}

void TurnSession::press(Control control)
{
    stopWalking();
    if (m_lookAround->take(control))
        return;
    if (const std::optional<Direction> direction = m_controls.directionOf(control))
        step(*direction);
    else if (control == m_controls.undo)
        undo();
    else if (control == m_controls.hint)
        askForHint();
    else if (control != m_controls.redo)
        act(control);
    else if (isOver() || !playAgain())
        refuse([] { return tr("No hay nada para rehacer."); });
    finishIfOver();
}

void TurnSession::noteChange()
{
    m_hintJob.cancel();
    if (isOver() || !m_isRunning)
        m_tutor->dismiss();
    else
        m_tutor->review();
    emit progressed();
}

void TurnSession::undo()
{
    if (turn() == 0)
        return refuse([] { return tr("No hay nada para deshacer."); });
    ++m_challenge.help.undos;
    do
        takeBack();
    while (isOver() && turn() > 0); // A late par can show that the game was over some turns ago.
    if (!isOver() && std::exchange(m_isEndingShown, false))
        emit revived();
}

void TurnSession::walk(int steps, std::function<bool(int)> takeStep)
{
    m_takeStep = std::move(takeStep);
    m_stepsToWalk = steps;
    m_stepsWalked = 0;
    m_pace.start();
    walkOn();
}

void TurnSession::walkOn()
{
    if (!m_takeStep(m_stepsWalked++) || m_stepsWalked == m_stepsToWalk || isOver())
        stopWalking();
    finishIfOver();
}

QString TurnSession::keyFor(Control control) const
{
    return m_services.bindings.labelOf(control);
}

void TurnSession::askForHint()
{
    if (isWon() || m_hintJob.isRunning())
        return;
    const bool isPaidFor = m_challenge.help.hints > 0;
    if (!std::exchange(m_hasOfferedHint, true) && !(isPaidFor && tip().isEmpty()))
        return emit view().narrated([this, isPaidFor] {
            //: %1 is the key for a hint.
            const QString offer =
                tr("Con %1 otra vez, te digo el próximo paso.").arg(keyFor(m_controls.hint));
            return QStringList{tip(), offer, isPaidFor ? QString() : priceOfHint()}.join(' ');
        });

    emit view().narrated([] { return tr("Buscando una pista…"); });
    m_hintJob.start(hintSearch(), [this](const Hint& hint) {
        if (!hint.isFound)
            return refuse(hint.words);
        ++m_challenge.help.hints;
        m_services.referee.countHints(m_challenge);
        emit progressed();
        if (hint.show)
            hint.show();
        emit view().narrated(hint.words);
    });
}

void TurnSession::refuse(const Text& why)
{
    emit view().sounded(Sound::Refusal);
    emit view().narrated(why);
}

void TurnSession::finishIfOver()
{
    if (m_isRunning && !m_isEndingShown && isOver())
        showEnding();
}

void TurnSession::showEnding()
{
    if (const std::optional<Ending> ending = conclude()) {
        m_isEndingShown = true;
        stopWalking();
        m_tutor->dismiss();
        emit ended(*ending);
    }
}

Text TurnSession::undoReminder() const
{
    return [&keys = m_services.bindings, undo = m_controls.undo] {
        //: %1 is the keyboard key for Undo, such as Z.
        return tr("Con %1 deshacés el último paso.").arg(keys.labelOf(undo));
    };
}

Ending TurnSession::endingFor(const Record& result, const Text& figures) const
{
    const bool isWin = result.stars > 0;
    Ending ending;
    ending.result = allowed(result, m_challenge.help);
    ending.pictures = picturesOf(ending.result);
    ending.isLoss = !isWin;
    ending.recordKey = isWin ? m_challenge.recordKey() : QString();
    ending.figures = [figures, hints = m_challenge.help.hints] {
        //: Part of a line to paste to a friend. %1 is how many hints were used.
        return figures() + " · " + tr("pistas: %1").arg(hints);
    };

    ending.offers = {{[] { return tr("Intentar de nuevo"); }, m_challenge.again()}};
    if (const auto onward = isWin ? offerAfter(m_challenge) : std::nullopt)
        ending.offers.insert(ending.offers.begin(), *onward);
    else if (canBeRedealt())
        ending.offers.insert(
            isWin ? ending.offers.begin() : ending.offers.end(),
            //: A command that places a map's random pieces anew, like dealing cards.
            {[] { return tr("Repartir de nuevo"); }, Challenge{m_challenge.game, m_challenge.source}});
    return ending;
}

} // namespace puertas
