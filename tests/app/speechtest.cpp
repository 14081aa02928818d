#include "app/games/halloween/street/outingsession.h"
#include "app/games/halloween/street/streetrules.h"
#include "app/games/snake/missionrules.h"
#include "app/games/snake/missionsession.h"
#include "app/scene/boardview.h"
#include "app/window/library/campaignpage.h"
#include "app/window/menus/explanation.h"
#include "app/window/menus/lobby.h"
#include "support/appdriver.h"
#include "support/listener.h"

namespace puertas::test {

/// The games as someone hears them.
class SpeechTest : public QObject {
    Q_OBJECT

    static QString after(std::initializer_list<Qt::Key> keys)
    {
        App::tap(keys);
        return Listener::lastLine();
    }

private slots:
    void aMissionIsWonByEar()
    {
        App app;
        const Listener listener;
        app.play(sentryMap());
        QVERIFY(Listener::lastLine().contains("N dice qué hay cerca"));
        QCOMPARE(
            after({Qt::Key_N}),
            "Llegá a la salida sin que te vean. Salida: 3 a la derecha. Guardia quieto: 2 a la derecha y 2 hacia abajo.");
        QCOMPARE(after({Qt::Key_Down, Qt::Key_Down}), "Turno 2: Snake está en (0,0). Peligro: derecha.");
        QCOMPARE(after({Qt::Key_M}),
                 "Sin peligro: arriba. Peligro: derecha. No se puede: abajo e izquierda.");
        QCOMPARE(after({Qt::Key_Left}), "No se puede salir del mapa.");
        QCOMPARE(after({Qt::Key_Left}), "No se puede salir del mapa."); // The same words are said again.
        App::walk("uurrr");
        QTRY_VERIFY(app.shown("overlayTitle"));
        QVERIFY(Listener::lastLine().startsWith("3 estrellas. ¡Misión cumplida!"));
    }

    void theEndOfAMenuIsSaid()
    {
        App app;
        const Listener listener;
        app.play(sentryMap());
        after({Qt::Key_Escape});
        QCOMPARE(after({Qt::Key_Up}), "Fin del menú. Seguir");
        QCOMPARE(after({Qt::Key_Up}), "Fin del menú. Seguir");
        QVERIFY(!after({Qt::Key_Down}).startsWith("Fin"));
    }

    void theCursorReadsAnyCellAndTakesNoTurn()
    {
        App app;
        const Listener listener;
        app.play(*files::loadLevel(dataPath("frozen/v2.mapa")));
        const snake::Mission& mission = app.session<snake::MissionSession>().mission();
        QVERIFY(after({Qt::Key_L}).startsWith("(0,5): Snake."));
        QCOMPARE(after({Qt::Key_Left}), "(0,5): Snake. Es el borde.");
        QCOMPARE(after({Qt::Key_Down}), "(0,4): Pared.");
        QCOMPARE(after({Qt::Key_Right, Qt::Key_Right}), "(2,4): Cajón. " + ruleOf(snake::Topic::Crate));
        QCOMPARE(after({Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Left}),
                 "(0,2): Cámara (ahora, derecha; después, apagada). " + ruleOf(snake::Topic::Camera));
        QCOMPARE(after({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right}),
                 "(4,2): Placa 1. Acá te verían. " + ruleOf(snake::Topic::Plate));
        QCOMPARE(after({Qt::Key_Right, Qt::Key_Down}),
                 "(5,1): Conducto a (7,4). " + ruleOf(snake::Topic::Duct));
        QCOMPARE(mission.state().turn, 0);

        auto* board = app.shown<BoardView>({});
        QVERIFY(board->showsCoordinates());
        QTest::mouseClick(board->viewport(), Qt::RightButton, {},
                          board->mapFromScene(board->rectOf({9, 5}).center()));
        QCOMPARE(Listener::lastLine(), "(9,5): Compuerta 1, cerrada. " + ruleOf(snake::Topic::Gate));

        App::tap({Qt::Key_L, Qt::Key_Right});
        QCOMPARE(mission.state().turn, 1);
        QVERIFY(!board->showsCoordinates());
        App::tap({Qt::Key_L, Qt::Key_Z}); // What plays also ends the looking.
        QCOMPARE(mission.state().turn, 0);
        QVERIFY(!board->lookedAt());
    }

    void aStreetSaysWhatEachStepWouldBring()
    {
        App app;
        const Listener listener;
        app.play(*files::loadLevel(dataPath("by-ear.calle")));
        QCOMPARE(
            after({Qt::Key_M}),
            "Arriba: Tito recibe 12. Derecha: Tito de Venom. Abajo: no se puede. Izquierda: no se puede.");
        QCOMPARE(
            after({Qt::Key_N}),
            "Tito está en (5,0). Quedan 9 pasos. Botín: 0. Puerta: 1 hacia arriba. Probador (Tito de Venom): 1 a la derecha. "
            "Rolo: 2 a la derecha. Puerta: 3 a la derecha y 1 hacia arriba.");
        QCOMPARE(after({Qt::Key_L, Qt::Key_Left, Qt::Key_Left}),
                 "(3,0): Obstáculo. " + ruleOf(halloween::Topic::Obstacle));
        QCOMPARE(after({Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left}),
                 "(6,0): Probador (Tito de Venom). " + ruleOf(halloween::Topic::Room));
        QVERIFY(after({Qt::Key_L, Qt::Key_Up}).contains("Quedan 8 pasos. Botín: 12."));
    }

    void aPickupIsTold()
    {
        App app;
        const Listener listener;
        app.play(*files::loadLevel(writeFile(pathOf(Folder::Data) + "/key.txt", "SL.H\n....")));
        QVERIFY(after({Qt::Key_Right})
                    .startsWith("Agarró una llave. Llegá a la salida sin que te vean. Turno 1"));
    }

    void listsAndSettingsSayTheirValues()
    {
        App app;
        const Listener listener;
        app.services().progress.submit(campaignOf(Game::Snake).front().recordKey(), {.stars = 2});
        app.navigator().showLibrary(Game::Snake);
        app.shown("chart")->setFocus();
        QCOMPARE(after({Qt::Key_Home}), "Los guardias. 1. El centinela. 2 estrellas");

        app.window->showSettings();
        QTRY_VERIFY(qobject_cast<QDialog*>(QApplication::activeWindow()));
        app.shown(Settings::animationLength.key)->setFocus();
        QCOMPARE(after({Qt::Key_Down}), "Rápidas");
    }

    void menusSayWhatChangesAndWhatIsThereToRead()
    {
        App app;
        const Listener listener;
        app.navigator().showMenu();
        app.reach<Lobby>([&] { app.click("snake"); });
        QCOMPARE(app.shown("mode")->accessibleName(),
                 QString("Campaña. Niveles: 0 de %1. Elegido").arg(campaignOf(Game::Snake).size()));
        app.chooseMode(Game::Snake, "Acertijos");
        QCOMPARE(Listener::lastLine(), "Acertijos. Chicos, sin fin, y cada uno con su idea. Jugar");
        QWidget* difficulty = app.shown("snake/difficulty");
        difficulty->setFocus();
        App::tap(Qt::Key_Right);
        QCOMPARE(Listener::lastLine(), "Dificultad: Media");

        app.reach<CampaignPage>([&] { app.navigator().showLibrary(Game::Snake); });
        QVERIFY(Listener::lastLine().startsWith("Los guardias. 1. El centinela"));
        App::tap({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(Listener::lastLine(), "4. El escondite. Cerrado");
        App::tap({Qt::Key_Right, Qt::Key_Right});
        QVERIFY(Listener::lastLine().endsWith("Desvío: abajo"));
        app.chooseMode(Game::Snake, "Campaña");

        app.reach<Explanation>([&] { app.click("explanation"); });
        const QString heard = Listener::lastLine();
        for (const QString& line : app.text().split('\n'))
            QVERIFY2(heard.contains(line.simplified()), qPrintable(line));
    }
};

PUERTAS_SUITE(SpeechTest)

} // namespace puertas::test

#include "speechtest.moc"
