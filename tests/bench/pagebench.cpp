#include "model/packs/campaign.h"
#include "support/pagedriver.h"

#include <QFileInfo>

namespace puertas::test {

/// Exported pages in Chromium, on a phone's screen and with its CPU slowed four times.
class PageBench : public QObject {
    Q_OBJECT

    static Pack campaign(Game game) { return Campaign::builtIn(game)->pack(); }

    static void slowDown(Page& page) { page.call("Emulation.setCPUThrottlingRate", {{"rate", 4}}); }

    /// As if all its levels had been won, so that the last is open.
    static QString wonPageOf(Game game, Page& page)
    {
        QString path = pageOf(campaign(game));
        page.open(path);
        page.evaluate("progress.change(data => pack.levels.forEach(({key}) => data.stars[key] = 1))");
        return path;
    }

private slots:
    void initTestCase() { PUERTAS_NEEDS_BROWSER(); }

    void sizes()
    {
        Pack five;
        for (const Game game : {Game::Snake, Game::Halloween, Game::Tower})
            for (int last = 1; last <= 2 && five.size() < 5; ++last)
                five.entries.emplace_back(campaignOf(game).end()[-last].load());
        qInfo("five levels, of all three games: %lld KB", QFileInfo(pageOf(five)).size() / 1000);
        for (const Game game : gameNames.values())
            qInfo("%s's campaign: %lld KB", gameNames[game], QFileInfo(pageOf(campaign(game))).size() / 1000);
    }

    /// From the start of navigation to the frame after the menu, or the level, is first shown.
    void starting()
    {
        Page page;
        slowDown(page);
        page.addScript(R"js(new MutationObserver((_, watcher) => {
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => window.readyAt = performance.now()));
        }).observe(document, {subtree: true, attributeFilter: ["data-state"]}))js");
        for (const Game game : gameNames.values()) {
            const QString path = wonPageOf(game, page);
            for (const QString& fragment : {QString(), QString("#%1").arg(campaign(game).size())}) {
                std::vector<int> times;
                for (int run = 0; run < 7; ++run) {
                    page.load(path, fragment);
                    QTest::qSleep(1500); // Asking would slow it.
                    QVERIFY(page.waitFor("window.readyAt"));
                    times.push_back(qRound(page.evaluate("readyAt").toDouble()));
                }
                std::ranges::sort(times);
                qInfo("%s%s: median %d ms, slowest %d", gameNames[game], qPrintable(fragment),
                      times[times.size() / 2], times.back());
            }
        }
    }

    /// Eight seconds of each campaign's last level, with a key every 150 ms, so that something always moves.
    void frames()
    {
        Page page;
        slowDown(page);
        for (const Game game : gameNames.values()) {
            page.open(wonPageOf(game, page), QString("#%1").arg(campaign(game).size()));
            page.press({"KeyJ"}); // The first key opens the sound device, once.
            QTest::qSleep(game == Game::Tower ? 3500 : 500);
            page.evaluate(
                "window.times = []; (function note(time) { times.push(time); requestAnimationFrame(note); })()");
            const QStringList keys = game == Game::Tower
                                         ? QStringList{"KeyD", "KeyD", "KeyW", "KeyD"}
                                         : QStringList{"ArrowUp", "KeyZ", "ArrowRight", "KeyZ"};
            for (int key = 0; key < 53; ++key) {
                page.press({keys[key % keys.size()]});
                QTest::qSleep(150);
            }
            const QJsonValue pace = page.evaluate(R"js({
                const gaps = times.slice(2).map((time, index) => time - times[index + 1]).sort((a, b) => a - b);
                [1000 * gaps.length / (times.at(-1) - times[1]), gaps[Math.floor(0.99 * gaps.length)]];
            })js");
            qInfo("%s: %.1f frames a second, 99th percentile %.1f ms", gameNames[game], pace[0].toDouble(),
                  pace[1].toDouble());
        }
        QCOMPARE(page.troubles(), {});
    }
};

PUERTAS_SUITE(PageBench)

} // namespace puertas::test

#include "pagebench.moc"
