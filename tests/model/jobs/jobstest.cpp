#include "model/jobs/backgroundjob.h"
#include "model/jobs/jobqueue.h"
#include "model/jobs/searchroom.h"
#include "support/suite.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

namespace puertas::test {

class JobsTest : public QObject {
    Q_OBJECT

    /// Afterwards, whatever was going to be delivered has been.
    static void drain()
    {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::sendPostedEvents();
    }

private slots:
    void onlyOneSearchAtATimeGrowsLarge()
    {
        constexpr qint64 large = 100'000'000;
        SearchRoom room;
        const auto asks = [&](qint64 bytes) {
            // It is cancelled only once it has been kept waiting.
            return room.run([=](const IsCancelled& isCancelled) { return isCancelled(bytes); },
                            [asked = 0]() mutable { return ++asked > 2; });
        };
        room.run(
            [&](const IsCancelled& isCancelled) {
                QVERIFY(!isCancelled(large));
                QVERIFY(!asks(1000));
                QVERIFY(asks(large));
                QVERIFY(!isCancelled(1000));
                QVERIFY(!asks(large));
                QVERIFY(!isCancelled(large));
            },
            neverCancelled);
        QVERIFY(!asks(large));
    }

    void aJobWorksOnAnotherThreadAndDeliversOnThisOne()
    {
        BackgroundJob job;
        QList<QThread*> threads;
        job.start([](const IsCancelled&) { return QThread::currentThread(); },
                  [&](QThread* worker) {
                      threads = {worker, QThread::currentThread()};
                  });
        QVERIFY(job.isRunning());
        drain();
        QVERIFY(!job.isRunning());
        QVERIFY(threads.at(0) != thread());
        QCOMPARE(threads.at(1), thread());
    }

    void aNewRequestCancelsTheLastAndItsAnswerIsDropped()
    {
        BackgroundJob job;
        QList<int> answers;
        QSemaphore started;
        const auto note = [&](int answer) { answers << answer; };
        job.start(
            [&](const IsCancelled& isCancelled) {
                started.release();
                while (!isCancelled())
                    QThread::yieldCurrentThread();
                return 1;
            },
            note);
        started.acquire();
        job.start([](const IsCancelled&) { return 2; }, note);
        drain();
        QCOMPARE(answers, QList{2});
    }

    void anAnswerThatIsReadyIsDroppedWithItsJob()
    {
        int delivered = 0;
        {
            BackgroundJob job;
            job.start([](const IsCancelled&) { return 1; }, [&](int) { ++delivered; });
            QThreadPool::globalInstance()->waitForDone();
        }
        drain();
        QCOMPARE(delivered, 0);
    }

    void aDeliveryMayStartTheNextJob()
    {
        BackgroundJob job;
        int total = 0;
        job.start([](const IsCancelled&) { return 1; },
                  [&](int first) {
                      job.start([first](const IsCancelled&) { return first + 1; },
                                [&](int second) { total = second; });
                  });
        QTRY_COMPARE(total, 2);
    }

    void aQueueDeliversEverythingInOrder()
    {
        JobQueue queue;
        const QSignalSpy busy(&queue, &JobQueue::busyChanged);
        QList<int> answers;
        for (int i = 0; i < 4; ++i)
            queue.add([i] { return i; }, [&](int answer) { answers << answer; });
        QVERIFY(busy.size() == 1 && answers.isEmpty());
        queue.finish();
        QCOMPARE(answers, (QList{0, 1, 2, 3}));
        QCOMPARE(QList<QVariantList>(busy), (QList<QVariantList>{{true}, {false}}));
    }

    void aQueueThatEndsDoesItsWorkAndKeepsItsPromises()
    {
        int written = 0;
        int delivered = 0;
        std::shared_future<int> read;
        {
            JobQueue queue;
            queue.add([&] { return written = 7; }, [&](int) { ++delivered; });
            read = queue.promise([&] { return written; });
        }
        drain();
        QCOMPARE(read.get(), 7);
        QCOMPARE(delivered, 0);
    }
};

PUERTAS_SUITE(JobsTest)

} // namespace puertas::test

#include "jobstest.moc"
