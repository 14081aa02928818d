#include "app/devices/input/gamepads.h"
#include "model/rules/core/names.h"
#include "support/suite.h"
#include "support/virtualpad.h"
#include "timers.h"

#include <QTemporaryDir>

namespace puertas::test {

class GamepadsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_log.clear();
        Gamepads* pads = &m_pads.emplace();
        connect(pads, &Gamepads::connected, this, [this](int pad) { note(pad, "in"); });
        connect(pads, &Gamepads::disconnected, this, [this](int pad) { note(pad, "out"); });
        connect(pads, &Gamepads::pressed, this,
                [this](int pad, PadButton button) { note(pad, "+" + QString(buttonNames[button])); });
        connect(pads, &Gamepads::released, this,
                [this](int pad, PadButton button) { note(pad, "-" + QString(buttonNames[button])); });
        pads->setListening(true);
        m_first.emplace().attach();
        QCOMPARE(news(), "0:in");
    }

    void cleanup()
    {
        m_first.reset();
        m_pads.reset();
    }

    void reportsEveryButtonEvenIfTappedBetweenPolls()
    {
        for (const PadButton button : buttonNames.values()) {
            m_first->tap(button);
            QCOMPARE(news(), QString("0:+%1 0:-%1").arg(buttonNames[button]));
        }
    }

    void secondPadArrivesAndPlaysByItself()
    {
        VirtualPad second;
        second.attach();
        QTRY_COMPARE(m_pads->count(), 2);
        second.press(PadButton::Left);
        m_first->press(PadButton::A);
        second.release(PadButton::Left);
        QTRY_COMPARE(m_log.join(' '), "1:in 1:+left 0:+a 1:-left");
    }

    void unpluggingReleasesButtonsFirst()
    {
        m_first->press(PadButton::B);
        m_first->tilt(30000, 0);
        QCOMPARE(news(), "0:+b 0:+right");
        m_first->detach();
        QTRY_COMPARE(m_pads->count(), 0);
        QCOMPARE(m_log.takeLast(), "0:out");
        m_log.sort();
        QCOMPARE(news(), "0:-b 0:-right");
    }

    void padsKeepTheirNumbersAndAThirdWaits()
    {
        VirtualPad second;
        VirtualPad third;
        second.attach();
        third.attach();
        third.tap(PadButton::Y);
        QCOMPARE(news(), "1:in");

        m_first->detach();
        QCOMPARE(news(), "0:out 0:in");
        second.press(PadButton::X);
        third.press(PadButton::Y);
        QCOMPARE(news(), "1:+x 0:+y");
    }

    void stickHasADeadZoneAndHysteresis()
    {
        QCOMPARE(afterTilt(-14000, 9000), "");
        QCOMPARE(afterTilt(-17000, 0), "0:+left");
        QCOMPARE(afterTilt(-14000, 0), "");
        QCOMPARE(afterTilt(-20000, -22000), "");
        QCOMPARE(afterTilt(-20000, -32768), "0:-left 0:+up");
        QCOMPARE(afterTilt(0, 32767), "0:-up 0:+down");
        QCOMPARE(afterTilt(0, 9000), "0:-down");
    }

    void stickAndCrossShareADirection()
    {
        m_first->press(PadButton::Right);
        QCOMPARE(afterTilt(30000, 0), "0:+right");
        m_first->release(PadButton::Right);
        QCOMPARE(news(), "");
        QCOMPARE(afterTilt(0, 0), "0:-right");
    }

    void hearsNothingWhileNotListening()
    {
        m_first->press(PadButton::Up);
        QCOMPARE(news(), "0:+up");
        m_pads->setListening(false);
        m_first->release(PadButton::Up);
        m_first->tap(PadButton::Start);
        m_pads->setListening(true);
        m_first->press(PadButton::A);
        QCOMPARE(news(), "0:-up 0:+a");
    }

    void aDirectionHeldFromOneWindowIsNoPressInTheNext()
    {
        QCOMPARE(afterTilt(0, 30000), "0:+down");
        m_pads->setListening(false);
        m_pads->setListening(true);
        QCOMPARE(afterTilt(500, 31000), "0:-down");
        QCOMPARE(afterTilt(0, 0), "");
        QCOMPARE(afterTilt(0, 30000), "0:+down");
    }

    void noticesUnpluggingOnlyOnceListeningAgain()
    {
        m_pads->setListening(false);
        m_first->detach();
        QVERIFY(!hasRunningTimer(*m_pads));
        QCOMPARE(m_pads->count(), 1);
        m_pads->setListening(true);
        QCOMPARE(m_log.join(' '), "0:out");
    }

    void aReceiverMayStopTheListening()
    {
        connect(&*m_pads, &Gamepads::pressed, this, [this] { m_pads->setListening(false); });
        m_first->press(PadButton::Start);
        m_first->press(PadButton::A);
        QCOMPARE(news(), "0:+start 0:-start");
    }

    void watcherSleepsUntilADeviceAppears()
    {
        const QTemporaryDir devices;
        writeFile(devices.filePath("mice"), {});
        PlugWatcher watcher(devices.path());
        QSignalSpy looks(&watcher, &PlugWatcher::worthLooking);
        watcher.setWatching(true);
        QVERIFY(!hasRunningTimer(watcher));
        writeFile(devices.filePath("event7"), {});
        QVERIFY(looks.wait());

        watcher.setWatching(false);
        QSignalSpy changes(watcher.findChild<QFileSystemWatcher*>(), &QFileSystemWatcher::directoryChanged);
        writeFile(devices.filePath("event8"), {});
        QVERIFY(changes.wait());
        QVERIFY(!hasRunningTimer(watcher));
        watcher.setWatching(true);
        QVERIFY(looks.wait());
    }

private:
    static constexpr auto buttonNames =
        namesOf<PadButton>("up", "down", "left", "right", "a", "b", "x", "y", "lb", "rb", "back", "start");

    void note(int pad, const QString& what) { m_log.append(QString("%1:%2").arg(pad).arg(what)); }

    /// The signals since the last time.
    QString news()
    {
        m_pads->rescan();
        return std::exchange(m_log, {}).join(' ');
    }

    QString afterTilt(Sint16 x, Sint16 y)
    {
        m_first->tilt(x, y);
        return news();
    }

    std::optional<Gamepads> m_pads;
    std::optional<VirtualPad> m_first;
    QStringList m_log;
};

PUERTAS_SUITE(GamepadsTest)

} // namespace puertas::test

#include "gamepadstest.moc"
