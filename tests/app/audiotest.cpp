#include "app/devices/audio/audio.h"
#include "app/devices/audio/score.h"
#include "app/devices/sdl/sdl.h"
#include "signalanalysis.h"
#include "support/suite.h"
#include "timers.h"
#include "tunes.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace puertas::test {

class SdlProbe : SdlLibrary {
public:
    bool isSounding() const { return WasInit(SDL_INIT_AUDIO) != 0; }

private:
    PUERTAS_SDL_FUNCTION(WasInit);
};

/// Listens to what reaches the device, through the SDL driver that writes it to a file.
class AudioTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", outputPath().toLocal8Bit());

#ifndef Q_OS_WIN // There SDL reads each variable into one buffer, and would take this for the file's name.
        qputenv("SDL_DISKAUDIODELAY", "2"); // Milliseconds a buffer: some ten times real time.
#endif
    }

    void deviceGetsTheTuneAtItsDifficulty()
    {
        Audio audio;
        audio.playTune(towerTune(3));
        audio.start();
        QTRY_VERIFY(secondsHeard() > 0.2);
        audio.playTune(towerTune(3));
        const double enough = secondsHeard() + 1;
        QTRY_VERIFY(secondsHeard() > enough + 0.5);

        Mixer mixer;
        mixer.playTune(towerTune(3));
        Waveform uninterrupted(samplesIn(enough));
        mixer.render(uninterrupted);
        QCOMPARE_GT(peakOf(uninterrupted), 0.1f);
        QVERIFY(whenHeard(uninterrupted, heardUntilMuting(audio)));
    }

    void deviceStaysShutUntilStartedAndUnmuted()
    {
        Audio audio;
        audio.playTune({"menu"});
        audio.play(Sound::Blast);
        QVERIFY(!hasRunningTimer(audio));
        QVERIFY(!QFile::exists(outputPath()));

        audio.setMuted(true);
        audio.start();
        audio.play(Sound::Blast);
        QVERIFY(!hasRunningTimer(audio));
        QVERIFY(!QFile::exists(outputPath()));

        audio.setVolumes(0, 100);
        audio.setMuted(false);
        QVERIFY(!hasRunningTimer(audio));
        QVERIFY(!QFile::exists(outputPath()));

        audio.play(Sound::Door);
        QVERIFY(hasRunningTimer(audio));
        QTRY_VERIFY(secondsHeard() > 0.5);
        QCOMPARE_GT(peakOf(heardUntilMuting(audio)), 0.1f);
    }

    void silenceClosesTheDevice_data()
    {
        QTest::addColumn<bool>("byMuting");
        QTest::newRow("muted") << true;
        QTest::newRow("paused") << false;
    }

    void silenceClosesTheDevice()
    {
        QFETCH(bool, byMuting);
        const auto setSilent = byMuting ? &Audio::setMuted : &Audio::setPaused;
        Audio audio;
        audio.start();
        audio.playTune({"halloween"});
        QTRY_VERIFY(secondsHeard() > 1);

        (audio.*setSilent)(true);
        const double silentFrom = secondsHeard() + 0.2; // After the fade, and what SDL had yet to write.
        QTRY_VERIFY(!SdlProbe().isSounding());
        const Waveform sound = heard();
        QCOMPARE_GT(peakOf(sound), 0.1f);
        QCOMPARE_GT(sound.size(), samplesIn(silentFrom));
        QCOMPARE(peakOf(Excerpt(sound).subspan(samplesIn(silentFrom))), 0.0f);

        QVERIFY(QFile::remove(outputPath()));
        (audio.*setSilent)(false);
        QTRY_VERIFY(secondsHeard() > 1);
        QCOMPARE_GT(peakOf(heardUntilMuting(audio)), 0.1f);
    }

    void goesOnWithoutADeviceAndFindsOneLater()
    {
        qputenv("SDL_AUDIODRIVER", "none-such");
        Audio audio;
        QSignalSpy missing(&audio, &Audio::deviceMissing);
        audio.start();
        audio.play(Sound::Blast);
        QTRY_COMPARE(missing.size(), 1);
        audio.play(Sound::Victory);
        QTRY_VERIFY(!SdlProbe().isSounding());

        qputenv("SDL_AUDIODRIVER", "disk");
        audio.setVolumes(1, 100);
        audio.playTune({"menu"});
        QTRY_VERIFY(secondsHeard() > 0.5);
        // The faint tune is there, and the loud effects that found no device are not.
        const float peak = peakOf(heardUntilMuting(audio));
        QCOMPARE_GT(peak, 0.0f);
        QCOMPARE_LT(peak, 0.01f);
    }

    void goesOnWhenTheDeviceDisappears()
    {
#ifdef Q_OS_UNIX
        // The device is a pipe, and pulling it out is closing the other end.
        const auto handler = std::signal(SIGPIPE, SIG_IGN);
        const auto restore = qScopeGuard([handler] { std::signal(SIGPIPE, handler); });
        const QByteArray path = outputPath().toLocal8Bit();
        QCOMPARE(mkfifo(path.data(), S_IRUSR | S_IWUSR), 0);

        Audio audio;
        QSignalSpy missing(&audio, &Audio::deviceMissing);
        {
            const int pipe = ::open(path.data(), O_RDONLY | O_NONBLOCK);
            const auto unplug = qScopeGuard([pipe] { ::close(pipe); });
            audio.start();
            audio.playTune({"snake"});
            QTRY_VERIFY(hasSound(pipe));
            QVERIFY(m_folder->remove());
        }
        QTRY_COMPARE(missing.size(), 1);
        audio.play(Sound::Step);
        QTRY_VERIFY(!SdlProbe().isSounding());
#else
        QSKIP("Needs a named pipe");
#endif
    }

    void aDeviceThatComesBackIsUsedAgain()
    {
#ifdef Q_OS_UNIX
        const auto handler = std::signal(SIGPIPE, SIG_IGN);
        const auto restore = qScopeGuard([handler] { std::signal(SIGPIPE, handler); });
        Audio audio;
        QSignalSpy missing(&audio, &Audio::deviceMissing);
        const int pipe = playIntoPipe(audio);
        QVERIFY(m_folder->remove());
        ::close(pipe);
        QTRY_VERIFY(!missing.isEmpty());

        QVERIFY(QDir().mkpath(m_folder->path()));
        QTRY_VERIFY_WITH_TIMEOUT(peakOf(heard()) > 0.01f, 20000);
#else
        QSKIP("Needs a named pipe");
#endif
    }

    void endsWhileTheDeviceIsStuck()
    {
#ifdef Q_OS_UNIX
        std::signal(SIGPIPE, SIG_IGN);
        auto audio = std::make_unique<Audio>();
        const int pipe = playIntoPipe(*audio);
        const auto isFull = [&] {
            pollfd writer{::open(qPrintable(outputPath()), O_WRONLY | O_NONBLOCK), POLLOUT, 0};
            const bool hasRoom = ::poll(&writer, 1, 0) > 0;
            ::close(writer.fd);
            return !hasRoom;
        };
        QTRY_VERIFY(isFull());
        audio.reset(); // It would wait here for ever.
        QVERIFY(isFull());
        ::close(pipe);
#else
        QSKIP("Needs a named pipe");
#endif
    }

private:
#ifdef Q_OS_UNIX
    static bool hasSound(int pipe)
    {
        pollfd reader{pipe, POLLIN, 0};
        return ::poll(&reader, 1, 0) > 0 && (reader.revents & POLLIN) != 0;
    }

    /// Returns the pipe's other end, which nothing reads.
    int playIntoPipe(Audio& audio) const
    {
        mkfifo(qPrintable(outputPath()), S_IRUSR | S_IWUSR);
        const int pipe = ::open(qPrintable(outputPath()), O_RDONLY | O_NONBLOCK);
        audio.start();
        audio.playTune({"snake"});
        if (!QTest::qWaitFor([&] { return hasSound(pipe); }))
            qFatal("The pipe did not open");
        return pipe;
    }
#endif

    QString outputPath() const
    {
        return m_folder->filePath("output.raw");
    }
    double secondsHeard() const
    {
        return double(QFileInfo(outputPath()).size()) / sizeof(float) / sampleRate;
    }

    Waveform heard() const
    {
        const QByteArray bytes = readFile(outputPath());
        const Excerpt all(reinterpret_cast<const float*>(bytes.data()), bytes.size() / sizeof(float));
        return {all.begin(), all.end()};
    }

    /// On Windows the file cannot be read while it is being written.
    Waveform heardUntilMuting(Audio& audio) const
    {
        audio.setMuted(true);
        return QTest::qWaitFor([&] { return !SdlProbe().isSounding(); }) ? heard() : Waveform();
    }

    std::optional<QTemporaryDir> m_folder;
};

PUERTAS_SUITE(AudioTest)

} // namespace puertas::test

#include "audiotest.moc"
