#include "app/devices/audio/mixer.h"
#include "app/devices/audio/score.h"
#include "signalanalysis.h"
#include "support/suite.h"
#include "tunes.h"

namespace puertas::test {

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void towerSpeedsUpAtTheSamePitch_data()
    {
        QTest::addColumn<int>("difficulty");
        QTest::addColumn<int>("tempo");
        QTest::newRow("1") << 1 << 138;
        QTest::newRow("2") << 2 << 160;
        QTest::newRow("3") << 3 << 185;
    }

    void towerSpeedsUpAtTheSamePitch()
    {
        QFETCH(int, difficulty);
        Mixer mixer;
        mixer.playTune(towerTune(difficulty));
        const Waveform sound = record(mixer, 14);
        QTEST(tempoOf(sound, 110, 210), "tempo");
        constexpr int openingE = 659;
        QCOMPARE_LE(std::abs(pitchOf(excerpt(sound, 0, 0.25), 500, 950) - openingE), 1);
    }

    void tunesLoopCleanly_data()
    {
        QTest::addColumn<Tune>("tune");
        for (const Tune& tune : allTunes())
            QTest::newRow(qPrintable(tune.name)) << tune;
    }

    void tunesLoopCleanly()
    {
        QFETCH(Tune, tune);
        const double length = scoreOf(tune).length;
        Mixer mixer;
        mixer.playTune(tune);
        const Waveform sound = record(mixer, length + 3);

        QCOMPARE_GT(loudnessOf(sound), 0.05);
        QCOMPARE_LT(peakOf(sound), Limiter::ceiling);
        // The seam is no rougher than the moments around it, and the second lap is the first again.
        QCOMPARE_LE(sharpestEdgeOf(excerpt(sound, length - 0.0001, 0.0002)),
                    sharpestEdgeOf(excerpt(sound, length - 0.1, 0.0999)) + 0.005f);
        const Excerpt first = excerpt(sound, 1, 1.5);
        const Excerpt second = excerpt(sound, length + 1, 1.5);
        QCOMPARE_LT(std::abs(loudnessOf(second) / loudnessOf(first) - 1), 0.01);
        QCOMPARE(pitchOf(second.first(8192), 300, 900), pitchOf(first.first(8192), 300, 900));
    }

    void notesRingOverTheLoopPoint()
    {
        Sequencer looped(*readScore("bar 2\nbell 50 | C5 G5 |"), Sequencer::Repeat::Forever);
        Sequencer writtenOut(*readScore("bar 2\nbell 50 | C5 G5 | C5 G5 |"), Sequencer::Repeat::Once);
        Waveform fromLoop(samplesIn(1));
        Waveform fromWriting(samplesIn(1));
        looped.addTo(fromLoop);
        writtenOut.addTo(fromWriting);
        QCOMPARE_GT(peakOf(fromLoop), 0.1f);
        QVERIFY(fromLoop == fromWriting);
    }

    void effectsSoundAndEnd_data()
    {
        QTest::addColumn<Sound>("effect");
        for (const Sound effect : soundNames.values())
            QTest::newRow(soundNames[effect]) << effect;
    }

    void effectsSoundAndEnd()
    {
        QFETCH(Sound, effect);
        const bool comesEveryTurn = effect == Sound::Step || effect == Sound::Sweep;
        Mixer mixer;
        mixer.play(effect);
        const Waveform sound = record(mixer, effect == Sound::Step ? 0.1 : 2);
        QVERIFY(mixer.isSilent());
        QCOMPARE(sound.front(), 0.0f);
        QCOMPARE_GT(peakOf(sound), comesEveryTurn ? 0.05f : 0.2f);
        QCOMPARE_LT(peakOf(sound), comesEveryTurn ? 0.15f : 1.0f);
    }

    void piledEffectsDoNotClip()
    {
        Mixer mixer;
        mixer.playTune(towerTune(3));
        for (int copy = 0; copy < 20; ++copy)
            for (const Sound effect : soundNames.values())
                mixer.play(effect);
        const Waveform sound = record(mixer, 1);
        QCOMPARE(peakOf(sound), Limiter::ceiling);
        // Clipping would flatten the tops of the waves against the ceiling.
        const auto atCeiling =
            std::ranges::count_if(sound, [](float s) { return std::abs(s) > 0.99f * Limiter::ceiling; });
        QCOMPARE_LT(atCeiling, std::ssize(sound) / 200);
    }

    void volumesAreSeparate()
    {
        const auto loudnessAt = [](int music, int effects, bool withTune) {
            Mixer mixer;
            mixer.setVolumes(music, effects);
            withTune ? mixer.playTune({"menu"}) : mixer.play(Sound::Victory);
            return float(loudnessOf(excerpt(record(mixer, 0.5), 0.1, 0.4)));
        };
        QCOMPARE(loudnessAt(50, 0, true), loudnessAt(100, 100, true) / 4);
        QCOMPARE(loudnessAt(0, 50, false), loudnessAt(100, 100, false) / 4);
        QCOMPARE(loudnessAt(0, 100, true), 0.0f);
        QCOMPARE(loudnessAt(100, 0, false), 0.0f);
    }

    void mutingSilencesWhatIsSounding()
    {
        Mixer mixer;
        mixer.playTune({"halloween"});
        mixer.play(Sound::Victory);
        QCOMPARE_GT(peakOf(record(mixer, 0.2)), 0.1f);
        mixer.setVolumes(0, 0);
        QCOMPARE(peakOf(excerpt(record(mixer, 0.5), 0.05, 0.45)), 0.0f);
        QVERIFY(mixer.isSilent());
    }

    void pauseHoldsTheMusicInPlace()
    {
        Mixer steady;
        steady.playTune({"menu"});
        const Waveform whole = record(steady, 2);

        Mixer mixer;
        mixer.playTune({"menu"});
        record(mixer, 1);
        mixer.setPaused(true);
        const Waveform pause = record(mixer, 3);
        QCOMPARE_LE(sharpestEdgeOf(pause), sharpestEdgeOf(excerpt(whole, 1, 0.05)));
        QCOMPARE(peakOf(excerpt(pause, 0.05, 2.9)), 0.0f);
        QVERIFY(mixer.isSilent());

        mixer.setPaused(false);
        const Waveform resumed = record(mixer, 0.2);
        const auto place = whenHeard(excerpt(resumed, 0.1, 0.1), whole);
        QCOMPARE_LT(std::abs(place.value_or(0) - 1.1), 0.05);
    }

    void effectsSoundDuringAPause()
    {
        Mixer mixer;
        mixer.setPaused(true);
        mixer.play(Sound::Door);
        QCOMPARE_GT(peakOf(record(mixer, 0.3)), 0.1f);
    }

    void aNewTuneFadesOutTheOld()
    {
        Mixer fresh;
        fresh.playTune({"snake"});
        const Waveform snake = record(fresh, 0.5);

        Mixer mixer;
        mixer.playTune({"menu"});
        const float last = record(mixer, 0.2).back();
        mixer.playTune({"tower"});
        mixer.playTune({"snake"});
        const Waveform change = record(mixer, 0.6);
        QCOMPARE_LT(std::abs(change.front() - last), 0.03f);
        QVERIFY(whenHeard(snake, change));
    }

private:
    static Waveform record(Mixer& mixer, double seconds)
    {
        Waveform sound(samplesIn(seconds), 1.0f); // A device's buffer does not come cleared either.
        mixer.render(sound);
        return sound;
    }
};

PUERTAS_SUITE(MixerTest)

} // namespace puertas::test

#include "mixertest.moc"
