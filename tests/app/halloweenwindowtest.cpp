#include "app/games/halloween/classic/houseitem.h"
#include "app/games/halloween/classic/nightsession.h"
#include "app/scene/bubble.h"
#include "app/widgets/picture.h"
#include "support/appdriver.h"

namespace puertas::test {

class HalloweenWindowTest : public QObject {
    Q_OBJECT

    static void walkRoloToTheDoor()
    {
        App::tap({Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_Left});
    }

private slots:
    void aNightIsPlayedToItsSummaryAndAgain()
    {
        App app;
        app.start({Game::Halloween});
        App::tap({Qt::Key_T, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Left,
                  Qt::Key_Left, Qt::Key_Left});
        QCOMPARE(app.label("juanitaBag"), "7");
        for (int i = 0; i < 20; ++i)
            App::tap({Qt::Key_Left, Qt::Key_Right});

        const int candy = app.label("titoBag").toInt() + app.label("juanitaBag").toInt();
        QCOMPARE(app.item<Bubble>("greeting")->words(), "¡Suficiente por hoy! Nos vamos a dormir.");
        QTRY_COMPARE(app.overlayTitle(), QString("¡%1 caramelos!").arg(candy));
        QCOMPARE(app.services().progress.best("halloween")->score, candy);

        app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });
        QCOMPARE(app.label("titoBag"), "0");
    }

    void picturesFollowTheCostumeKeys()
    {
        App app;
        app.start({Game::Halloween});
        const std::initializer_list<std::tuple<Qt::Key, const char*, const char*>> changes{
            {Qt::Key_1, "tito", "tito-venom.png"},
            {Qt::Key_3, "tito", "tito-ironman.png"},
            {Qt::Key_2, "tito", "tito-superheroe.png"},
            {Qt::Key_0, "juanita", "juanita-harleyquinn.png"},
            {Qt::Key_9, "juanita", "juanita-superheroe.png"}};
        for (const auto& [key, kid, picture] : changes) {
            App::tap(key);
            QCOMPARE(app.item<SpriteItem>(kid)->sprite(), picture);
        }
    }

    void theMarkAndJuanitaFollowTito()
    {
        App app;
        app.start({Game::Halloween});
        const auto* tito = app.item<SpriteItem>("tito");
        const auto* juanita = app.item<SpriteItem>("juanita");
        QCOMPARE(app.item<SpriteItem>("rolo")->childItems().size(), 1);
        App::tap({Qt::Key_T, Qt::Key_Left, Qt::Key_Left});
        QCOMPARE(tito->childItems().size(), 1);
        QTRY_COMPARE(juanita->x() - tito->x(), 900);
    }

    void theHouseGreetsAndARefusedStepSaysWhy()
    {
        App app;
        app.start({Game::Halloween});
        walkRoloToTheDoor();
        QVERIFY(app.item<Bubble>("greeting")->isVisible());
        QCOMPARE(app.status(), "Rolo hace bullicio, y Azucena dice: «¡Ay, qué miedo! Jaja»");
        App::tap(Qt::Key_Up);
        QCOMPARE(app.status(), "Más arriba no se puede: ahí termina el suelo.");
    }

    void hoveringOverTheHouseShowsItsState()
    {
        App app;
        app.start({Game::Halloween});
        walkRoloToTheDoor();
        const auto* details = app.item<Bubble>("houseDetails");
        QVERIFY(!details->isVisible());

        const QPoint onHouse = app.view()->mapTo(app.window, app.view()->mapFromScene(800, 150));
        QTest::mouseMove(app.window->windowHandle(), onHouse);
        QTRY_VERIFY(details->isVisible());
        QCOMPARE(
            details->words(),
            "Quedan 99 caramelos.\nCaos: 5. La casa es un lío.\nLa próxima vez abre Jorge.\n"
            "Tito conseguiría 12 caramelos.\nJuanita conseguiría 12 caramelos.\nRolo conseguiría 1, si pidiera.");
        QTest::mouseMove(app.window->windowHandle(), onHouse + QPoint(0, 300));
        QTRY_VERIFY(!details->isVisible());
        App::tap(Qt::Key_C);
        QVERIFY(details->isVisible());
    }

    void aPausedGameTakesNoMovesAndCanRestart()
    {
        App app;
        const GameScreen& game = app.start({Game::Halloween});
        App::tap({Qt::Key_Right, Qt::Key_Escape, Qt::Key_T, Qt::Key_P});
        QVERIFY(!game.isPaused());
        QCOMPARE(std::get<halloween::Recording>(game.session().recording()).inputs.size(), 1U);

        const GameScreen& again = app.reach<GameScreen>([] {
            App::tap({Qt::Key_Escape, Qt::Key_Down, Qt::Key_Return});
        });
        QVERIFY(std::get<halloween::Recording>(again.session().recording()).inputs.empty());
    }

    void theWornCostumeIsMarkedAndATidyHouseShines()
    {
        App app;
        app.start({Game::Halloween});
        App::tap({Qt::Key_1, Qt::Key_T, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up,
                  Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Right, Qt::Key_Left});
        QStringList marked;
        for (const Picture* picture : app.window->findChildren<Picture*>())
            if (picture->isMarked())
                marked << picture->sprites();
        QCOMPARE(marked, (QStringList{"tito-venom.png", "juanita-superheroe.png"}));
        QVERIFY(app.text().contains("¡Reluciente! Caos: -2"));
        // A rising figure is an outline and its fill, and the second visit's has replaced the first's.
        QVERIFY(std::ranges::count(app.view()->items(), int(QGraphicsPathItem::Type), &QGraphicsItem::type) <=
                2);
    }
};

PUERTAS_SUITE(HalloweenWindowTest)

} // namespace puertas::test

#include "halloweenwindowtest.moc"
