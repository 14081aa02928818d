#include "app/session/gamescreen.h"

#include "app/devices/input/padkeys.h"
#include "app/session/calendar.h"
#include "app/session/diarist.h"
#include "app/session/gamemodule.h"
#include "app/session/hats.h"
#include "app/session/overlay.h"
#include "app/session/plan.h"
#include "app/session/services.h"
#include "app/session/statusline.h"
#include "app/widgets/controlbutton.h"
#include "app/widgets/keycaps.h"
#include "model/core/tr.h"
#include "resources/keyboard/physicalkey.h"

#include <QKeyEvent>

namespace puertas {

GameScreen::GameScreen(Game game, const SessionMaker& makeSession, Purpose purpose, const Art& art,
                       const SavedGames::SlotPtr& slot, Services& services)
    : Screen(moduleOf(game).theme(), art), m_game(game), m_purpose(purpose), m_services(services),
      m_session(makeSession(services)), m_beginning(m_session->challenge().again()),
      m_status(
          new StatusLine(m_session->view(), services.settings, [this] { return m_beginning.briefing(); })),
      m_keeper(services.savedGames, slot ? slot : services.savedGames.newSlot(m_session->recording()),
               [this] { return unfinished(); }),
      m_diarist(purpose == Purpose::Play ? Diarist::following(*m_session, services.diary) : nullptr)
{
    auto* footer = row({{m_status, 1}}, 12);
    m_keepButton = createFooterButton(
        "keepLevel", [] { return tr("Guardar en mis niveles"); }, [this] { emit keepRequested(); });
    footer->addWidget(m_keepButton);
    m_keepButton->hide();
    if (const auto tip = m_session->tipControl(); tip && !m_session->tip().isEmpty())
        footer->addWidget(createFooterButton(
            "tip",
            [&keys = services.bindings, control = *tip] {
                //: A button that shows the advice written for a level. %1 is its keyboard key.
                return tr("Consejo (%1)").arg(keys.labelOf(control));
            },
            [this, control = *tip] { press(control); }));
    //: %1 is the number from which this random game was made.
    if (const auto seed = m_session->seed())
        footer->addWidget(new Label([seed] { return tr("Semilla %1").arg(*seed); }, Label::Role::Note));
    //: The title of the pause menu, and the name of the button or key that opens it.
    const Text escape = [purpose] { return purpose == Purpose::Play ? tr("Pausa") : tr("Volver al editor"); };
    m_escapeHint = new ControlButton(
        "escape", escape, keyHint(new KeyCaps([] { return KeyCaps::Keys{Qt::Key_Escape}; }), escape),
        [this] { m_purpose == Purpose::Play ? pause() : emit dismissed(); });
    m_escapeHint->layout()->setContentsMargins(0, 0, 6, 0);
    footer->addWidget(m_escapeHint);
    footer->setContentsMargins(14, 1, 8, 1);
    setLayout(column({{&m_session->view(), 1}, footer}, 0));
    setFocusPolicy(Qt::ClickFocus);
    bindText(this, &QWidget::setAccessibleName, [game] { return moduleOf(game).title(); });

    // Long enough to see what happened, and for keys that are still being mashed to miss the buttons.
    m_endingDelay.setSingleShot(true);
    m_endingDelay.setInterval(800);
    m_endingDelay.callOnTimeout(this, [this] { m_overlay->open(); });

    connect(m_session.get(), &Session::progressed, &m_keeper, &GameKeeper::saveSoon);

    connect(&m_session->view(), &GameView::sounded, &services.audio, &Audio::play);
    connect(&m_session->view(), &GameView::controlClicked, this, &GameScreen::press);
    connect(m_session.get(), &Session::ended, this, &GameScreen::finish);
    connect(m_session.get(), &Session::revived, this, &GameScreen::resume);
    connect(&services.gamepads, &Gamepads::disconnected, this, &GameScreen::pause);

    m_session->view().follow(services.settings);
    services.audio.playTune(tuneIn(art.skin, moduleOf(game).tuneFor(m_session->recording())));
    resume();
}

GameScreen::~GameScreen() = default;

QWidget* GameScreen::createFooterButton(const QString& name, const Text& caption,
                                        std::function<void()> action)
{
    auto* button = new QPushButton;
    button->setObjectName(name);
    button->setFocusPolicy(Qt::NoFocus); // The keyboard stays with the game.
    button->setCursor(Qt::PointingHandCursor);
    bindText(button, &QPushButton::setText, caption);
    connect(button, &QPushButton::clicked, this, std::move(action));
    return button;
}

void GameScreen::offerToKeep(bool offered)
{
    m_keepButton->setVisible(offered);
    if (auto* inMenu = m_overlay ? m_overlay->findChild<QWidget*>("keep") : nullptr; inMenu && !offered) {
        m_overlay->open();
        inMenu->hide();
    }
}

void GameScreen::takeFocus()
{
    setFocus();
    m_status->repeatWith([this] { return m_session->spokenHelp(); });
}

bool GameScreen::halt()
{
    if (m_phase != Phase::Playing || isHidden())
        return false;
    m_phase = Phase::Paused;
    m_session->setRunning(false);
    m_services.audio.setPaused(true);
    m_keeper.saveSoon();
    return true;
}

void GameScreen::pause()
{
    if (!halt())
        return;
    m_overlay = new Overlay(
        this, theme(), {"puertas.png"}, [] { return tr("Pausa"); }, Qt::AlignHCenter);
    //: A button that resumes a paused game, or a stopped search in the editor.
    m_overlay->addButton(
        "resume", [] { return tr("Seguir"); }, [this] { resume(); });
    //: A button that starts the same level again from the beginning.
    m_overlay->addButton(
        "restart", [] { return tr("Reiniciar"); }, [this] { restart(); });
    if (m_purpose == Purpose::Play && levelOf(m_session->recording()))
        m_overlay->addButton(
            "edit", [] { return tr("Abrir en el editor"); }, [this] { emit editRequested(); });
    addLastButtons();
    m_overlay->open();
}

void GameScreen::offerReplacement(const CampaignLevel& level)
{
    closeOverlay();
    m_phase = Phase::Playing; // Even a capture waits for the answer.
    halt();
    m_overlay = new Overlay(
        this, theme(), {}, [] { return tr("El nivel cambió"); }, Qt::AlignHCenter);
    m_overlay->showResult(
        {"puertas.png"}, {}, {[level] {
            //: %1 is the name of a level pack. "Game" is a saved play of one of its levels.
            return tr("Esta partida es de otra edición de «%1», y no cuenta para la que tenés ahora.")
                .arg(shortened(level.campaign->name(), 40));
        }});
    m_overlay->addButton(
        "replacement", [] { return tr("Jugar el nivel de ahora"); },
        [this, level] { emit nextStepChosen(level); });
    m_overlay->addButton(
        "resume", [] { return tr("Seguir con el de antes"); }, [this] { resume(); });
    addLastButtons();
    m_overlay->open();
}

void GameScreen::togglePause()
{
    if (isPaused())
        resume();
    else
        pause();
}

void GameScreen::resume()
{
    closeOverlay();
    m_phase = Phase::Playing;
    m_isRecord = false;
    m_hatEarned = nullptr;
    m_boast.reset();
    m_escapeHint->show();
    m_services.audio.setPaused(false);
    m_session->setRunning(true);
}

void GameScreen::finish(const Ending& ending)
{
    if (hasEnded())
        return showResult(ending);
    closeOverlay();
    m_phase = Phase::Ended;
    m_services.audio.setPaused(false);
    m_sequel = ending.sequel;
    m_keeper.save();
    m_escapeHint->hide();

    m_overlay = new Overlay(&m_session->view(), theme(), ending.pictures, ending.title, ending.side);
    connect(m_overlay, &Overlay::prizeLanded, this, [this] { m_services.audio.play(Sound::Star); });
    showResult(ending);
    //: A button that offers a daily challenge's result as a line of text and a picture.
    if (m_boast)
        m_overlay->addButton(
            "boast", [] { return tr("Compartir"); }, [this] { emit boastRequested(*m_boast); });
    m_offers = ending.offers;
    for (const Ending::Offer& offer : ending.offers)
        m_overlay->addButton(
            "offer",
            [&keys = m_services.bindings, caption = captionOf(offer), key = offer.shortcut] {
                return key ? Tr::tr("%1 (%2)").arg(caption(), keys.labelOf(*key)) : caption();
            },
            [this, step = offer.leadsTo] { emit nextStepChosen(step); });
    if (const std::optional<Control> undo = ending.undo)
        m_overlay->addButton(
            "takeBack", [undo] { return infoOf(*undo).name(); }, [this, undo] { press(*undo); });
    if (m_purpose == Purpose::Play)
        m_overlay->addButton(
            "replay", [] { return tr("Ver la repetición"); }, [this] { emit replayRequested(); });
    if (!m_boast) { // These would give a daily's solution away.
        m_overlay->addButton(
            "code", [] { return tr("Copiar el código"); }, [this] { emit codeRequested(); });
        //: A button that saves the replay as an animated GIF picture.
        m_overlay->addBeside(
            "clip", [] { return tr("GIF"); }, [this] { emit clipRequested(); });
    }
    addLastButtons();
    m_endingDelay.start();
}

Text GameScreen::captionOf(const Ending::Offer& offer) const
{
    const auto* onward = std::get_if<Onward>(&offer.leadsTo);
    return onward ? guideFor(m_purpose, m_services).wayOnFrom(onward->from).caption() : offer.caption;
}

void GameScreen::showResult(const Ending& ending)
{
    const Challenge& challenge = m_session->challenge();
    const Record& result = ending.result;
    const bool counts = m_purpose == Purpose::Play && !ending.recordKey.isEmpty();
    const int hadHats = hatsEarned(m_services.progress);
    m_isRecord |= counts && m_services.referee.submit(challenge, ending.recordKey, result);
    if (const int hats = hatsEarned(m_services.progress); hats > hadHats)
        m_hatEarned = &allHats()[hats - 1];
    if (counts && challenge.daily())
        m_boast = Boast::of(challenge, result.stars, ending.figures, m_services.progress);

    std::vector<Text> lines = ending.lines;
    if (m_boast && m_boast->streak)
        lines.emplace_back(std::bind_front(streakText, *m_boast->streak));
    if (challenge.help.isBorrowed)
        lines.emplace_back(
            [] { return tr("Con ayuda: seguiste otra partida, así que no hay récord ni medalla."); });
    if (m_isRecord)
        lines.emplace_back([] { return tr("¡Nuevo récord!"); });
    QStringList pictures = ending.pictures;
    if (m_hatEarned) {
        //: %1 is the name of the hat just unlocked, such as Beret.
        lines.emplace_back([name = m_hatEarned->name] { return tr("Sombrero nuevo: %1").arg(name()); });
        pictures << m_hatEarned->sprite;
    }
    m_overlay->showResult(pictures, result.stars > 0 ? spokenStars(result.stars) : QString(), lines);
}

void GameScreen::tell(const QString& line)
{
    m_status->announce(verbatim(line));
}

void GameScreen::addLastButtons()
{
    if (!m_keepButton->isHidden())
        m_overlay->addButton(
            "keep", [] { return tr("Guardar en mis niveles"); }, [this] { emit keepRequested(); });
    m_overlay->addButton(
        "leave",
        [this] {
            if (m_purpose != Purpose::Play)
                return tr("Volver al editor");
            return Art::of(*this).skin.hasChart() ? tr("Salir al mapa") : tr("Salir al menú");
        },
        [this] { emit dismissed(); });
}

void GameScreen::closeOverlay()
{
    m_endingDelay.stop();
    if (!m_overlay)
        return;
    setFocus();
    m_overlay->hide();
    std::exchange(m_overlay, nullptr)->deleteLater();
}

std::optional<SavedGame> GameScreen::unfinished() const
{
    if (m_purpose != Purpose::Play || m_isGivenUp)
        return std::nullopt;
    if (m_session->isUnderWay())
        return toSavedGame(m_session->attempt());
    return m_sequel ? std::optional(toSavedGame(*m_sequel)) : std::nullopt;
}

void GameScreen::leave()
{
    m_keeper.leave();
    if (m_diarist)
        m_diarist->flush();
    if (m_purpose == Purpose::Play && m_session->isUngraded())
        m_services.referee.gradeLater(m_session->attempt());
}

void GameScreen::press(Control control)
{
    const auto offer = std::find_if(m_offers.begin(), m_offers.end(), [control](const Ending::Offer& each) {
        return each.shortcut == control;
    });
    if (control == Control::Pause)
        togglePause();
    else if (hasEnded() && offer != m_offers.end())
        emit nextStepChosen(NextStep(offer->leadsTo));
    else if (control == m_session->tipControl() && !m_session->tip().isEmpty())
        m_status->announce([this] { return m_session->tip(); });
    else if (!isPaused())
        m_session->press(control);
}

bool GameScreen::padPressed(int pad, PadButton button)
{
    const std::vector<Control> controls = m_services.padBindings.controlsFor(m_game, pad, button);
    const bool isMenuOpen = m_overlay && m_overlay->isVisible();
    // Whatever it has been bound to, a button that a menu needs stays the menu's.
    if (isMenuOpen &&
        (isPaused() || isNeededByMenus(button) || std::ranges::none_of(controls, worksAtEnding)))
        return false;
    for (const Control control : controls)
        press(control);
    return true;
}

void GameScreen::padReleased(int pad, PadButton button)
{
    for (const Control control : m_services.padBindings.controlsFor(m_game, pad, button))
        m_session->release(control);
}

bool GameScreen::event(QEvent* event)
{
    // One player's Ctrl must not make a shortcut of the other's W, and a tap of Alt must not open the menu
    // bar.
    if (event->type() == QEvent::ShortcutOverride && m_session->isRealTime() && hasFocus()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key < Qt::Key_F1 || key > Qt::Key_F35);
        return true;
    }
    return Screen::event(event);
}

std::optional<Control> GameScreen::controlOf(const QKeyEvent& event) const
{
    // A shortcut goes by the letter on the key, and not by its place.
    if (event.matches(QKeySequence::Undo))
        for (const ControlInfo& info : allControls())
            if (isUndo(info.control) && info.appliesTo(m_game))
                return info.control;
    const Qt::Key key = physicalKey(event);
    // In a race Ctrl is one player's key. Elsewhere it makes a shortcut of any other.
    const bool isChord =
        key != Qt::Key_Control &&
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return isChord && !m_session->isRealTime() ? std::nullopt : m_services.bindings.controlFor(m_game, key);
}

void GameScreen::keyPressEvent(QKeyEvent* event)
{
    const Qt::Key key = physicalKey(*event);
    const std::optional<Control> control = controlOf(*event);
    if (event->isAutoRepeat() && (m_session->isRealTime() || !control || control == Control::Pause))
        return;

    if (key == Qt::Key_Escape && m_phase == Phase::Playing && m_session->backOut())
        return;

    if (control)
        press(*control);
    else if (key == Qt::Key_Escape && m_purpose == Purpose::Play && !hasEnded())
        togglePause();
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_overlay)
        m_overlay->pressFirstButton();
    else
        Screen::keyPressEvent(event);
}

void GameScreen::keyReleaseEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat())
        return;

    if (const auto control = m_services.bindings.controlFor(m_game, physicalKey(*event)))
        m_session->release(*control);
}

void GameScreen::focusOutEvent(QFocusEvent*)
{
    loseAttention();
}

void GameScreen::loseAttention()
{
    if (m_session->isRealTime())
        pause();
}

void GameScreen::hideEvent(QHideEvent* event)
{
    if (event->spontaneous()) { // Minimised.
        pause();
        return;
    }
    m_endingDelay.stop();
    m_session->setRunning(false);
    m_wasPutAway = true;
}

/// Its window may be shown again after being hidden or closed.
void GameScreen::showEvent(QShowEvent*)
{
    if (!std::exchange(m_wasPutAway, false))
        return;

    if (hasEnded())
        m_overlay->open();
    else
        pause();
}

bool GameScreen::focusNextPrevChild(bool next)
{
    return !m_overlay || Screen::focusNextPrevChild(next);
}

} // namespace puertas
