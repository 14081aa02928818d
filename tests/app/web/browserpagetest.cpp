#include "model/files/reportjson.h"
#include "model/packs/collection.h"
#include "model/packs/feedback.h"
#include "model/packs/judging.h"
#include "model/packs/texts.h"
#include "model/rules/tower/route.h"
#include "model/rules/web/letters.h"
#include "model/snake/classics.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/streetgeometry.h"
#include "resources/drawing/towerpainting.h"
#include "support/appdriver.h"
#include "support/packs.h"
#include "support/pagedriver.h"
#include "support/pictures.h"
#include <QRegularExpression>

namespace puertas::test {

/// An exported page, as its player meets it.
class BrowserPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Page> m_page;

    Page& page() const { return *m_page; }
    static Pack present() { return *packs::loadPack(":/examples/regalo.paquete"); }

    static Pack withSentry()
    {
        Pack pack = corridors({2, 3});
        pack.insert(2, sentryMap());
        return pack;
    }

    bool isWon(int level) const
    {
        return page().evaluate(QString("progress.itinerary().stops[%1].isWon").arg(level - 1)).toBool();
    }

    QImage screenshot() const
    {
        return QImage::fromData(
            QByteArray::fromBase64(page().call("Page.captureScreenshot")["data"].toString().toLatin1()));
    }

private slots:
    void initTestCase()
    {
        PUERTAS_NEEDS_BROWSER();
        m_page = std::make_unique<Page>();
    }

    void cleanup()
    {
        page().evaluate(
            "try { if (shownScreen) show({view: element('div', {})}); localStorage.clear(); } catch (denied) {}");
        page().resize(Browser::phone);
        QCOMPARE(page().troubles(), {});
    }

    void cleanupTestCase() { m_page.reset(); }

    void aPresentIsPlayedToItsEndingByTouch()
    {
        const Pack pack = present();
        page().open(pageOf(pack));
        QCOMPARE(page().state(), "menu");
        QVERIFY(page().text().contains(pack.info.name));
        page().tap("level-2");
        QVERIFY(page().text().contains("Se abre al ganar"));

        QString told;
        const auto hearOut = [&] {
            while (page().state() == "menu" && page().has("[data-do=next]")) {
                told += page().text();
                page().tap("next");
            }
        };
        page().tap("continue");
        for (const PackEntry& entry : pack.entries) {
            hearOut();
            if (!page().has(".play")) // Only an optional level is left.
                break;
            QVERIFY(page().status().startsWith(infoOf(entry.level()).briefing));
            const std::string letters = Run::of(*packs::solutionOf(entry.level()), 0).letters;
            for (const QChar letter : QString::fromStdString(letters)) {
                if (gameOf(entry.level()) == Game::Halloween)
                    page().tap(letter.isUpper() ? "rolo" : "tito");
                page().swipe(letter.toLower());
            }
            QCOMPARE(page().state(), "won");
            page().tap("next");
        }
        hearOut();
        QVERIFY(page().text().contains(pack.closing));
        for (const packs::PackText& each : packs::textsOf(pack))
            if (each.kind == packs::PackText::Kind::Speech && !pack.entries[each.level].isOptional)
                QVERIFY2(told.contains(each.text), qPrintable(each.text));
    }

    void aMapOpensItsBranchOnceTheForkIsWon()
    {
        Pack pack = corridors({2, 3, 4});
        pack.openAtOnce = 1;
        pack.skin.drawings[Skin::chart] = "map-island";
        pack.entries[1].isOptional = true;
        page().open(pageOf(pack));
        QVERIFY(page().has(".chart") && !page().has(".card"));
        page().tap("level-2");
        QVERIFY(page().text(".caption").contains("Se abre al ganar") && !page().has("[data-do=play]"));
        page().tap("level-1");
        page().tap("level-1");
        page().walk("rr");
        QCOMPARE(page().state(), "won");
        page().tap("levels");
        QVERIFY(page().has(".marker.passed"));
        page().tap("level-2");
        page().tap("play");
        page().walk("rrr");
        page().tap("next");
        QVERIFY(page().text(".caption").startsWith("3. "));
    }

    void aTapWalksSnakeAndStopsShortOfDanger()
    {
        page().open(pageOf(sentryMap()));
        QCOMPARE(page().state(), "playing");
        page().touch({page().onScreen(snake::rectOf({1, 0}).center())});
        QVERIFY(page().waitFor("byId('status').innerText.includes('se frena')"));
        QCOMPARE(page().state(), "playing");
        page().tap("restart");
        page().touch({page().onScreen(snake::rectOf({3, 2}).center())});
        QVERIFY(page().waitFor("document.body.dataset.state === 'won'"));
        QCOMPARE(page().run(), "rrr");
    }

    void aCaptureIsUndoneAndAHintCostsAStar()
    {
        page().open(pageOf(sentryMap()));
        page().tap("study");
        page().walk("dddd");
        page().walk("r");
        QCOMPARE(page().status(), "Te atraparían.");
        page().walk("r");
        QCOMPARE(page().state(), "lost");
        page().tap("takeBack");
        QCOMPARE(page().state(), "playing");
        page().press({"KeyQ", "KeyZ", "KeyZ", "KeyX"});
        QCOMPARE(page().run(), "d");
        page().press({"KeyZ", "ArrowLeft"});
        QCOMPARE(page().status(), "No se puede salir del mapa.");

        page().tap("hint");
        QCOMPARE(page().status(),
                 "Pedí otra pista y te digo el próximo paso. Te cuesta la tercera estrella.");
        page().tap("hint");
        QVERIFY(page().waitFor("byId('status').innerText === 'Pista: derecha.'"));
        page().walk("rrr");
        QCOMPARE(page().evaluate("progress.itinerary().stops[0].stars"), 2);
    }

    void aStreetsWayIsShownAndThenWalked()
    {
        const auto street = std::get<halloween::Street>(campaignOf(Game::Halloween).front().load());
        const halloween::HouseSpec& house =
            *std::ranges::max_element(street.houses, {}, &halloween::HouseSpec::x);
        page().open(pageOf(Level(street)));
        const QPointF door = page().onScreen(doorwayOf(house).center());
        page().touch({door});
        QVERIFY(page().status().contains("otra vez"));
        QCOMPARE(page().run(), "");
        page().touch({door});
        QVERIFY(page().waitFor("shownScreen.game.view.haul > 0"));

        page().tap("restart");
        page().press({"KeyH", "KeyH"});
        QVERIFY(page().waitFor("byId('status').innerText.startsWith('Pista: llev')"));

        page().resize({960, 540}, false);
        page().open(pageOf(Level(street)));
        page().click(page().onScreen(doorwayOf(house).center()));
        QVERIFY(page().waitFor("shownScreen.game.view.haul > 0"));
    }

    void aTowerIsRacedByTouchOrByTwo()
    {
        Page racing;
        racing.stopTheClock();
        const auto tower = std::get<tower::Tower>(campaignOf(Game::Tower).front().load());
        const QString path = pageOf(Level(tower));
        racing.open(path);
        racing.wait(180);
        const std::vector<DoorRef> route = fastestRoute(tower, tower::Mario).doors;
        for (const DoorRef ref : route) {
            racing.wait(30);
            racing.touch({racing.onScreen(doorRect(tower, ref).center())});
            for (int ticks = 0; ticks < 600 && !racing.wait(5)["racers"][0]["isInside"].toBool();)
                ticks += 5;
            racing.wait(30);
            if (ref == route.front()) { // A reload comes back to the race, behind a countdown.
                racing.open(path);
                QCOMPARE(racing.wait(180)["racers"][0]["floor"], 1);
            }
        }
        QCOMPARE(racing.state(), "won");

        racing.press({"KeyR"});
        racing.tap("rival");
        const QJsonValue before = racing.wait(300)["racers"];
        QCOMPARE(racing.run(), "120");
        racing.press({"KeyD", "ArrowLeft"});
        const QJsonValue after = racing.wait(10)["racers"];
        QCOMPARE(after[0]["x"], before[0]["x"].toInt() + tower::normalSpeed);
        QCOMPARE(after[1]["x"], before[1]["x"].toInt() - tower::normalSpeed);
        racing.press({"KeyP"});
        QCOMPARE(racing.wait(60)["tick"], 130);
        QCOMPARE(racing.troubles(), {});
    }

    void theAddressOpensOnlyALevelThatIsOpen()
    {
        Pack pack = corridors({2, 3, 4});
        pack.openAtOnce = 2;
        const QString path = pageOf(pack);
        for (const QString closed : {"#3", "#0", "#9", "#x", "#1.5"}) {
            page().open(path, closed);
            QCOMPARE(page().state(), "menu");
        }
        page().open(path, "#2");
        page().walk("rrr");
        QCOMPARE(page().state(), "won");
        page().open(path, "#3");
        QCOMPARE(page().text("h1"), "Nivel 3");

        page().open(path);
        page().press({"Enter"});
        QCOMPARE(page().state(), "playing");
        page().evaluate("history.back()");
        QVERIFY(page().waitFor("document.body.dataset.state === 'menu'"));
    }

    void progressSurvivesAReloadAndANewEdition()
    {
        Pack first = corridors({2, 3, 4, 9});
        first.openAtOnce = 1;
        page().open(pageOf(first), "#1");
        page().walk("rr");
        page().press({"Enter"});
        page().walk("rrr");
        page().press({"Enter"});
        page().walk("rr");
        page().open(pageOf(first));
        page().tap("continue");
        QCOMPARE(page().run(), "rr");

        Pack second = corridors({2, 7, 4, 9}, "Ana", 2);
        second.openAtOnce = 1;
        page().open(pageOf(second, "second"));
        QVERIFY(isWon(1) && !isWon(2));
        QVERIFY(page().text("[data-do=level-2]").contains("Cambió"));
        QVERIFY(page().text().contains("Estrellas: 6 de 12"));
        page().tap("continue");
        QCOMPARE(page().text("h1"), "Nivel 3");
        QCOMPARE(page().run(), "rr");

        page().open(pageOf(corridors({2, 7, 5, 9}, "Ana", 3)));
        QVERIFY(page().text().contains("cambió en esta edición"));
    }

    void twoPacksNeverShareProgress()
    {
        const Pack own = corridors({2, 3}, "");
        page().open(pageOf(own), "#1");
        page().walk("rr");

        Pack renamed = own;
        renamed.info.name = "Otro";
        for (const Pack& other : {renamed, corridors({2, 3}, "Beto"), corridors({2, 5, 6, 7}, ""),
                                  corridors({5, 6, 7, 2, 8}, "")}) {
            const bool isEdition = areEditions(packs::outlineOf(own), packs::outlineOf(other));
            page().open(pageOf(other, "other"));
            QCOMPARE(page().text().contains("Niveles: 1 de"), isEdition);
        }
        page().open(pageOf(corridors({11, 12}, ""), "other"));
        QVERIFY(page().text().contains("Niveles: 0 de 2"));
        page().open(pageOf(own));
        QVERIFY(isWon(1));
    }

    void aNamelessLevelSharesNothingWithAPackThatHasIt()
    {
        Pack pack = corridors({2, 3}, "");
        pack.info.name.clear();
        editLevel(pack, 0, [](LevelInfo& info) { info.name.clear(); });
        page().open(pageOf(pack.entries[0].level()));
        page().walk("rr");
        page().open(pageOf(pack));
        QVERIFY(!isWon(1));
    }

    void aLevelThatCannotBePlayedHoldsNothingUp()
    {
        halloween::Street deserted = std::get<halloween::Street>(campaignOf(Game::Halloween).front().load());
        deserted.houses.clear();
        Pack pack = corridors({2});
        pack.openAtOnce = 1;
        for (const Level& level : {*files::parseLevel("S#H"), *files::parseLevel("S.."), Level(deserted)})
            pack.insert(0, level);
        page().open(pageOf(pack));
        page().tap("level-1");
        QVERIFY(page().text().contains("no se puede jugar"));
        page().tap("continue");
        page().walk("rr");
        page().tap("next");
        QVERIFY(page().text().contains("¡Campaña completa!"));
    }

    void anotherTabsGameIsNotWrittenOver()
    {
        page().open(pageOf(corridors({9})));
        page().evaluate("window.stale = JSON.stringify(progress.data)");
        page().tap("continue");
        page().walk("rrr");
        page().tap("levels");
        page().evaluate("progress.data = JSON.parse(stale)");
        page().tap("level-1");
        QCOMPARE(page().run(), "rrr");
    }

    void aRestartKeepsItsDeal()
    {
        page().open(pageOf(Level(classicMap(snake::Classic::Hangar))));
        const QJsonObject dealt = page().view();
        for (int restart = 0; restart < 4; ++restart) {
            page().press({"F2"});
            QCOMPARE(page().view(), dealt);
        }
    }

    void aLetterGoesByWhatIsOnItsKey()
    {
        page().open(pageOf(corridors({9})), "#1");
        page().walk("rr");
        for (const auto& [code, key] : {std::pair("KeyY", "z"), {"KeyZ", "я"}})
            page().call("Input.dispatchKeyEvent", {{"type", "keyDown"}, {"code", code}, {"key", key}});
        QCOMPARE(page().run(), "");
    }

    void hintsComeEvenWhereAHostAllowsNoWorkers()
    {
        Page strict;
        const QString path = pageOf(sentryMap());
        strict.open(writeFile(path, readFile(path).replace("worker-src blob:", "worker-src 'none'")));
        strict.press({"KeyH", "KeyH"});
        QVERIFY(strict.waitFor("byId('status').innerText === 'Pista: derecha.'"));
    }

    void whatVersionOneStoredStillOpens()
    {
        const Pack pack = corridors({2, 5});
        const packs::DigestedOutline own = packs::digested(packs::outlineOf(pack));
        const QString stored =
            R"({"version": 1, "player": 7, "playerName": "Lu", "language": "en", "isMuted": true,
            "editions": [1, %1, %2, 1, 2, 0, %3, 1, 0, %4, 1, 0], "stars": {"%3": 2}, "latest": %4, "seen": [],
            "efforts": {"%4": {"tries": 3, "seconds": 8.5, "undos": 1, "hints": 0, "caught": {}, "gaveUp": {"1,0": 2},
                               "left": "2,0", "best": null}},
            "games": {"%4": {"run": "rr", "seed": 0, "hints": 0, "undos": 1}}})";
        page().open(pageOf(pack));
        page().evaluate(QString("localStorage.clear(), localStorage['puertas/%1/%2/7'] = `" + stored + '`')
                            .arg(own.name)
                            .arg(own.author)
                            .arg(own.levels[0].recordKey)
                            .arg(own.levels[1].recordKey));
        page().open(pageOf(pack));
        QVERIFY(page().text().contains("Stars: 2 of 6"));
        const Report report = files::findReports(page().reportSignedBy("Lu"))->at(0);
        QCOMPARE(report.player, 7);
        QVERIFY(report.efforts.at(1) == (Effort{3, 9, 1, 0, {}, {{{1, 0}, 2}, {{2, 0}, 1}}}));
        page().open(pageOf(pack), "#2");
        QCOMPARE(page().run(), "rr");
    }

    void storageThatIsDamagedOrNewerIsLeftAlone()
    {
        const QString path = pageOf(corridors({2}));
        for (const QString spoilt : {"'{\"version'", "JSON.stringify({...progress.data, version: 2})",
                                     "JSON.stringify({...progress.data, games: null})"}) {
            page().open(path);
            const QJsonValue kept =
                page().evaluate(QString("[progress.slot, localStorage[progress.slot] = %1]").arg(spoilt));
            page().open(path, "#1");
            page().walk("rr");
            QCOMPARE(page().state(), "won");
            QCOMPARE(page().evaluate(QString("localStorage['%1']").arg(kept[0].toString())), kept[1]);
        }
    }

    void aSandboxedFramePlaysAndSaysWhatIsNotKept()
    {
        Page framed;
        pageOf(withSentry());
        framed.open(writeFile(
            homePath() + "/host.html",
            "<meta name=viewport content='width=device-width'><body style='margin: 0'>"
            "<iframe sandbox=allow-scripts src=page.html style='border: 0; width: 100vw; height: 99vh'></iframe>"));
        QVERIFY(framed.text().contains("no deja guardar"));
        framed.tap("continue");
        framed.tap("hint");
        framed.tap("hint");
        QVERIFY(framed.waitFor("byId('status').innerText === 'Pista: derecha.'"));
        framed.tap("right");
        framed.tap("right");
        QCOMPARE(framed.state(), "won");
        framed.tap("levels");
        QVERIFY(framed.text().contains("Niveles: 1 de 3"));

        const QString code = framed.reportSignedBy("Lu");
        framed.tap("copy");
        QVERIFY(framed.waitFor("document.body.innerText.includes('no deja copiar')"));
        QCOMPARE(framed.evaluate("byId('code').selectionEnd"), code.size());
        QCOMPARE(framed.troubles().filter(QRegularExpression("^(?!.*[Cc]lipboard)")), {});
    }

    void withoutScriptsOrOnAnOldBrowserItSaysWhatToDo()
    {
        Page preview;
        const QString path = pageOf(corridors({2}));
        preview.call("Emulation.setScriptExecutionDisabled", {{"value", true}});
        preview.load(path);
        QVERIFY(preview.text().contains("Abrí el archivo con un navegador"));
        QVERIFY(preview.text().contains("Open the file in a browser"));
        QVERIFY(!preview.text().contains("Actualizalo"));

        preview.call("Emulation.setScriptExecutionDisabled", {{"value", false}});
        preview.addScript("delete window.DecompressionStream");
        preview.load(path);
        QVERIFY(preview.waitFor("document.body.innerText.includes('Actualizalo')"));
    }

    void anAuthorsTextStaysText()
    {
        const QString words = "</script><b id=x>\"&amp;'</title><!-- @pack@ %1 $& \\";
        Pack pack = corridors({2}, words);
        pack.info.name = pack.description = pack.closing = words;
        pack.chapters = {{words}};
        pack.entries[0].story.before = {{words, words, words}};
        editLevel(pack, 0, [&](LevelInfo& info) {
            info.name = info.briefing = info.tip = words;
            info.decoration = {{{1, 0}, {}, words}};
        });
        page().open(pageOf(pack));
        QCOMPARE(page().evaluate("document.title"), words);
        QCOMPARE(page().text().count(words), 5);
        const auto isShownAsText = [&] { return page().text().contains(words) && !page().has("#x"); };
        for (const char* action : {"continue", "next", "hint"}) {
            page().tap(action);
            QVERIFY2(isShownAsText(), action);
        }
        page().walk("rr");
        page().tap("next");
        QVERIFY(isShownAsText());
        page().tap("report");
        QVERIFY(isShownAsText());
    }

    void aPacksOwnPicturesAndColoursAreShown()
    {
        Pack pack = corridors({4});
        pack.skin.pictures = {{"snake", plainPicture(Qt::magenta)}, {Skin::cover, plainPicture(Qt::cyan)}};
        pack.skin.accent = 0xffff00;
        page().open(pageOf(pack));
        QVERIFY(shows(screenshot(), Qt::cyan) && shows(screenshot(), Qt::yellow));
        page().tap("continue");
        const QPointF snake = page().onScreen(snake::rectOf({0, 0}).center());
        QVERIFY(isNear(screenshot().pixelColor((2 * snake).toPoint()), Qt::magenta));
    }

    void itSpeaksThePlayersLanguage()
    {
        Pack pack = corridors({2});
        pack.translations["fr"]["Regalo"] = {"Cadeau"};
        pack.translations["it"]["Regalo"] = {"Dono"};
        Page italian("it");
        italian.open(pageOf(pack));
        QCOMPARE(italian.text("h1"), "Dono");
        QCOMPARE(italian.text("[data-do=continue]"), "Start");
        Page french("fr-CA");
        french.open(pageOf(pack));
        QCOMPARE(french.text("h1"), "Cadeau");
        QCOMPARE(french.text("[data-do=continue]"), "Commencer");

        french.open(pageOf(Campaign::builtIn(Game::Snake)->pack()));
        french.evaluate("byId('language').focus()");
        french.evaluate(
            "byId('language').value = 'pt-BR', byId('language').dispatchEvent(new Event('change'))");
        french.open(pageOf(Campaign::builtIn(Game::Snake)->pack()), "#2");
        Languages languages;
        languages.use("pt_BR");
        QCOMPARE(french.text("h1"), campaignOf(Game::Snake)[1].name());
        for (const int count : {0, 1, 2, 101, 1001})
            QCOMPARE(french.evaluate(QString("winText('snake', %1)").arg(count)),
                     Tr::tr("%n turno(s)", nullptr, count));
        languages.use("es");
    }

    void everyButtonIsLargeNamedAndOnScreen_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("upright") << Browser::phone;
        QTest::newRow("on its side") << Browser::phone.transposed();
    }

    void everyButtonIsLargeNamedAndOnScreen()
    {
        QFETCH(QSize, size);
        Pack pack;
        snake::Map busiest = std::get<snake::Map>(*files::parseLevel("S.C.M\n....H"));
        busiest.props.lockers = {{0, 0}};
        busiest.seed = 1;
        pack.entries = {Level(busiest), campaignOf(Game::Halloween).back().load(),
                        campaignOf(Game::Tower).back().load()};
        page().resize(size);
        page().open(pageOf(pack));
        for (const char* language : {"es", "en", "pt-BR"}) {
            page().evaluate(QString("speak(['%1'])").arg(language));
            for (int level = 1; level <= pack.size(); ++level) {
                page().goTo(level);
                QCOMPARE(page().evaluate(R"js([...document.querySelectorAll(".play button")].filter(each => {
                    const box = each.getBoundingClientRect();
                    const isMeantToShow = box.width > 0 && !each.matches(".controls > :nth-child(3) *");
                    return !(each.innerText || each.ariaLabel) || isMeantToShow && (Math.min(box.width, box.height) < 44 ||
                        box.right > innerWidth || box.bottom > innerHeight || each.scrollWidth > each.clientWidth + 4);
                }).map(each => each.dataset.do).join())js"),
                         "");
                QVERIFY(page().evaluate("document.querySelector('.board').offsetHeight").toInt() >= 300);
            }
        }
    }

    void aScreenReaderIsToldTheBoard()
    {
        page().open(pageOf(sentryMap()));
        const auto spoken = [this] { return page().evaluate("byId('spoken').textContent").toString(); };
        page().walk("dd");
        QCOMPARE(spoken(), "Turno 2: Snake está en (0,0). Peligro: derecha.");
        page().press({"KeyM"});
        QCOMPARE(page().status(), "Sin peligro: arriba. Peligro: derecha. No se puede: abajo, izquierda.");
        page().press({"KeyN"});
        QVERIFY(page().status().startsWith("Guardia quieto: 2 derecha."));
        page().press({"KeyL", "ArrowRight"});
        QCOMPARE(page().status(), "(1,0) Acá te verían");
        QCOMPARE(page().run(), "dd");
    }

    void effectsSoundUnlessMuted()
    {
        page().open(pageOf(corridors({9})), "#1");
        page().evaluate("window.heard = [], AudioBufferSourceNode.prototype.start = function() {"
                        "  heard.push(Math.max(...this.buffer.getChannelData(0))); }");
        page().tap("up");
        QVERIFY(page().waitFor("speaker.context.state === 'running'"));
        page().walk("r");
        QVERIFY(page().evaluate("heard.pop() > 0.02").toBool());
        page().tap("pause");
        page().tap("sound");
        page().tap("resume");
        page().evaluate("heard.length = 0");
        page().walk("r");
        QCOMPARE(page().run(), "rr");
        QCOMPARE(page().evaluate("heard.length"), 0);
    }

    void theSamePlayGivesTheSameReportAsOnTheDesktop()
    {
        const Pack pack = withSentry();
        page().open(pageOf(pack), "#3");
        page().walk("ddr");
        page().press({"KeyZ", "F2"});
        page().walk("durrr");
        page().press({"F2"});
        page().walk("rrr");
        page().goTo(2);
        page().walk("r");
        page().tap("levels");
        const QString code = page().reportSignedBy("Lu 🎂");
        QVERIFY(page().text("table").contains("3 turnos"));
        QVERIFY(code.size() < 400);
        const std::vector<Report> sent = *files::findReports("mirá: " + code + " ¡chau!");
        QCOMPARE(sent.size(), 1);
        QCOMPARE(sent[0].playerName, "Lu 🎂");

        App app;
        const auto campaign = std::make_shared<Campaign>(pack, Campaign::Origin::Loose, "regalo");
        const auto play = [&](int level) {
            app.reach<GameScreen>([&] { emit app.screen<CampaignPage>()->levelChosen({campaign, level}); });
        };
        const auto offer = [&] {
            app.reach<CampaignPage>([&] { app.navigator().sharing().paste(files::shareCodeOf(pack)); });
        };
        offer();
        play(2);
        App::walk("ddr");
        App::tap(Qt::Key_Z);
        for (const char* moves : {"durrr", "rrr"}) {
            app.reach<GameScreen>([] { App::tap(Qt::Key_F2); });
            App::walk(moves);
        }
        offer();
        play(1);
        App::walk("r");
        offer();

        Report here = app.services().diary.reportOn(*campaign);
        Report there = sent[0];
        for (Report* report : {&here, &there})
            for (auto& [index, effort] : report->efforts)
                effort.seconds = 0;
        std::tie(here.player, here.playerName, here.sent) =
            std::tie(there.player, there.playerName, there.sent);
        QCOMPARE(files::serialize(there), files::serialize(here));
        const Effort expected{3, 0, 1, 0, {{{1, 0}, 1}}, {{{0, 0}, 1}}, Run{1, "rrr"}};
        QVERIFY(there.efforts.at(2) == expected);
        QCOMPARE(packs::feedbackOn(pack, sent).levels[2].won, 1);
    }
};

PUERTAS_SUITE(BrowserPageTest)

} // namespace puertas::test

#include "browserpagetest.moc"
