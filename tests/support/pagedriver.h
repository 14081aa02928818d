#pragma once

#include "app/web/pageexport.h"
#include "model/files/folders.h"
#include "resources/language/phrasebook.h"
#include "support/browser.h"
#include "support/suite.h"

#include <QTest>

/// For a test that plays exported pages.
#define PUERTAS_NEEDS_BROWSER()                                                                              \
    if (!puertas::test::Browser::isInstalled() || puertas::web::whyPagesCannotBeMade())                      \
    QSKIP("Needs Chromium, and a build with the WebAssembly compiler.")

namespace puertas::test {

/// Returns its path.
inline QString pageOf(const Work& work, const QString& name = "page")
{
    Phrasebook phrasebook({"es"}); // The program always has one installed.
    QCoreApplication::installTranslator(&phrasebook);
    QString path = homePath() + '/' + name + ".html";
    if (const Result<QStringList> flaws = web::exportPage(work, path); !flaws)
        qFatal("%s", qPrintable(flaws.failure().message));
    return path;
}

/// Plays an exported page.
class Page : public Browser {
public:
    using Browser::Browser;

    /// From now on, a page's time passes only through wait(), and its chance is the same in every run.
    void stopTheClock()
    {
        addScript(R"js({
            let now = 0, chance = 1, frames = [];
            performance.now = () => now;
            Math.random = () => (chance = chance * 48271 % 2147483647) / 2147483647;
            requestAnimationFrame = frame => frames.push(frame);
            window.wait = ticks => {
                for (; ticks > 0; ticks -= 5) {
                    now += Math.min(ticks, 5) * 1000 / 60 + 1e-6;
                    frames.splice(0).forEach(frame => frame());
                }
            };
        })js");
    }

    /// Returns the game as it then is.
    QJsonObject wait(int ticks)
    {
        return evaluate(QString("wait(%1), shownScreen.game.view").arg(ticks)).toObject();
    }
    QJsonObject view() { return evaluate("shownScreen.game.view").toObject(); }
    QString run() { return evaluate("rules.ask('run')").toString(); }
    QString status() { return text("#status"); }

    /// Through the address, without loading the page again.
    void goTo(int level)
    {
        evaluate(QString("location.hash = %1").arg(level));
        if (!waitFor(QString("shownScreen.index === %1").arg(level - 1)))
            qFatal("Level %d did not open", level);
    }

    static QString arrowFor(QChar letter)
    {
        return QStringList{"ArrowUp", "ArrowRight", "ArrowDown",
                           "ArrowLeft"}[QString("urdl").indexOf(letter.toLower())];
    }

    /// Snake's moves, by the keys.
    void walk(const QString& moves)
    {
        for (const QChar letter : moves)
            press(letter == 'w'      ? QStringList{"KeyE"}
                  : letter.isUpper() ? QStringList{"Space", arrowFor(letter)}
                                     : QStringList{arrowFor(letter)});
    }

    void swipe(QChar letter)
    {
        const QPointF from = middleOf(".board");
        const Cell way = Cell().toward(allDirections[QString("urdl").indexOf(letter)]);
        touch({from, from + QPointF(way.x, -way.y) * 20, from + QPointF(way.x, -way.y) * 60});
    }

    /// Where a point of the scene is on the screen.
    QPointF onScreen(QPointF point)
    {
        waitFor("shownScreen.stage.views.length > 0");
        const QJsonValue at = evaluate(QString(R"js({
            const {canvas, scale, views: [{shift}]} = shownScreen.stage, box = canvas.getBoundingClientRect();
            [%1, %2].map((value, axis) => (value * scale + shift[axis]) * box.width / canvas.width + [box.x, box.y][axis]);
        })js")
                                           .arg(point.x())
                                           .arg(point.y()));
        return {at[0].toDouble(), at[1].toDouble()};
    }

    /// From the menu.
    QString reportSignedBy(const QString& name)
    {
        tap("report");
        touch({middleOf("#name")});
        evaluate("byId('name').select(), byId('code').value = ''");
        type(name);
        waitFor("byId('code').value");
        return evaluate("byId('code').value").toString();
    }
};

} // namespace puertas::test
