#include "app/session/replayscreen.h"

#include "app/session/gamemodule.h"
#include "app/session/services.h"
#include "app/session/statusline.h"
#include "app/widgets/chooser.h"
#include "app/widgets/label.h"

#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace puertas {
namespace {

/// A click goes to the place clicked, where a plain slider would move by a page.
class Scrubber final : public QSlider {
public:
    Scrubber() : QSlider(Qt::Horizontal) { setLayoutDirection(Qt::LeftToRight); }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        const int handle = height() * 2 / 3;
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2,
                                                 width() - handle));
        setPageStep(0); // In case the handle's nearest place still misses the pointer.
        QSlider::mousePressEvent(event);
        setPageStep(10 * singleStep());
    }
};

} // namespace

ReplayScreen::ReplayScreen(const GameModule& game, const Replay& replay, const PlaybackMaker& makePlayback,
                           const Art& art, Services& services)
    : Screen(game.theme(), art), m_replay(replay), m_services(services), m_playback(makePlayback({})),
      m_status(new StatusLine(*m_playback, services.settings))
{
    m_status->setContentsMargins(14, 0, 14, 0);
    setLayout(column({{m_playback, 1}, m_status, createTransport()}, 0));
    m_playback->follow(services.settings);
    connect(m_playback, &GameView::sounded, &services.audio, &Audio::play);
    services.audio.playTune(tuneIn(art.skin, game.tuneFor(replay)));
    showPosition();
    setPlaying(true);
}

QLayout* ReplayScreen::createTransport()
{
    m_playButton = new Button(
        "playPause", [this] { return playCaption(); }, [this] { togglePlaying(); });

    m_slider = new Scrubber;
    m_slider->setRange(0, m_playback->length());
    m_slider->setSingleStep(std::max(1, int(m_playback->stepsPerSecond() / 4)));
    m_slider->setPageStep(10 * m_slider->singleStep());
    bindText(m_slider, &QWidget::setAccessibleName, [] { return tr("Momento de la partida"); });
    connect(m_slider, &QSlider::valueChanged, this, [this](int position) {
        setPlaying(false);
        m_playback->seek(position);
        showPosition();
    });
    m_position = new Label(
        [this] {
            //: %1 is a count and %2 its total: levels won, stars, a scene's lines, or a replay's turns or
            //: clock time.
            return tr("%1 de %2")
                .arg(m_playback->positionText(m_playback->position()),
                     m_playback->positionText(m_playback->length()));
        },
        Label::Role::Note);

    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
    std::vector<Text> speedNames;
    speedNames.reserve(speeds.size());
    for (const qreal speed : speeds)
        //: %1 is how many times normal speed a replay plays at, such as 0.5 or 2.
        speedNames.emplace_back([speed] { return tr("×%L1").arg(speed); });
    //: The name of the control that sets how fast a replay plays.
    auto* speed = new Chooser(
        "speed", [] { return tr("Velocidad"); }, speedNames);
    connect(speed, &Chooser::chosen, this,
            [this](int index) { m_clock.setRate(m_playback->stepsPerSecond() * speeds[index]); });
    speed->choose(2);

    m_takeOverButton = new Button(
        "takeOver", [] { return tr("Jugar desde acá"); }, [this] { emit takenOver(m_playback->soFar()); });
    auto* transport = row({{m_playButton, 3},
                           speed,
                           {m_slider, 6},
                           {m_position->centred(), 3},
                           m_takeOverButton,
                           //: A button that saves the replay to a file.
                           new Button(
                               "save", [] { return tr("Guardar…"); }, [this] { emit saveRequested(); }),
                           new Button(
                               "clip", [] { return tr("GIF"); }, [this] { emit clipRequested(); }),
                           new Button(
                               "leave", [] { return tr("Volver"); }, [this] { emit dismissed(); })});
    transport->setContentsMargins(6, 4, 6, 4);
    return transport;
}

void ReplayScreen::takeFocus()
{
    m_playButton->setFocus();
}

void ReplayScreen::tell(const QString& line)
{
    m_status->announce(verbatim(line));
}

void ReplayScreen::togglePlaying()
{
    if (!m_clock.isRunning() && m_playback->position() == m_playback->length())
        m_slider->setValue(0);
    setPlaying(!m_clock.isRunning());
}

void ReplayScreen::hideEvent(QHideEvent*)
{
    setClockRunning(false);
}

void ReplayScreen::setClockRunning(bool running)
{
    m_clock.setRunning(running);
    m_playButton->setText(playCaption());
}

void ReplayScreen::setPlaying(bool playing)
{
    setClockRunning(playing);
    m_services.audio.setPaused(!playing && m_playback->position() < m_playback->length());
}

void ReplayScreen::advance()
{
    if (m_playback->position() < m_playback->length())
        m_playback->advance();
    showPosition();
    if (m_playback->position() == m_playback->length())
        setPlaying(false);
}

void ReplayScreen::showPosition()
{
    const QSignalBlocker noSeek(m_slider);
    m_slider->setValue(m_playback->position());
    m_position->refresh();
    m_takeOverButton->setEnabled(!m_playback->hasEnded());
}

} // namespace puertas
