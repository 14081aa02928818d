#include "model/rules/web/host.h"
#include "model/files/content.h"
#include "model/tower/generator.h"
#include "support/randommaps.h"
#include "support/randomstreets.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QTest>

namespace puertas::test {

/// What a page asks of the rules, asked here, where the sanitizers watch.
class HostTest : public QObject {
    Q_OBJECT

    web::Host m_host;

    template <typename... Arguments>
    QJsonValue ask(const std::string& verb, const Arguments&... arguments)
    {
        const std::string text = '[' + m_host.answer(web::WireWriter::of(verb, arguments...)).text() + ']';
        const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(text));
        if (json.isNull())
            qFatal("Not JSON: %s", text.c_str());
        return json[0];
    }

    template <typename Plan>
    static bool travels(const Plan& plan)
    {
        const web::Wire wire = web::WireWriter::of(plan);
        return web::WireReader(wire).next<Plan>() == plan;
    }

private slots:
    void levelsCrossTheWireWhole()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            snake::MapPlan map = randomMapWithProps(seed);
            map.seed.reset();
            QVERIFY(travels(map));
            QVERIFY(travels<tower::TowerPlan>(tower::generateTower(3, seed)));
            QVERIFY(travels<halloween::StreetPlan>(randomStreet(seed, 12, 20)));
        }
    }

    void damagedEditionsAreNoPack()
    {
        const packs::DigestedOutline own{5, 7, 1, {{1, 2}}};
        QCOMPARE(ask("isSamePack", own, std::vector{own}), true);
        QCOMPARE(ask("isSamePack", own, -1, 5, 7, 1, 1 << 30), false);
    }

    void followingHintsWinsAMission()
    {
        const snake::MapPlan map = std::get<snake::Map>(*files::loadLevel(dataPath("sentry.mapa")));
        ask("snake", map, std::optional<snake::SideGoal>(), 1, std::optional(3), std::string("ddr"));
        QCOMPARE(ask("view")["status"], "captured");
        QCOMPARE(ask("hint")["back"], 1);
        ask("undo");
        QCOMPARE(ask("way", Cell{3, 2}, std::string("u"))["letters"].toString().size(), 5);
        while (ask("view")["status"] == "playing")
            ask("play", ask("hint")["letter"].toString().toStdString());
        QCOMPARE(ask("view")["grade"]["stars"], 3);
        QCOMPARE(ask("run").toString().size(), 7);
    }

    void followingHintsGetsTheBestHaul()
    {
        const halloween::StreetPlan street = randomStreet(2, 9, 14);
        const halloween::Haul best = bestHaul(street);
        ask("halloween", street, best, std::string());
        while (ask("view")["status"] == "playing")
            ask("play", ask("hint")["letter"].toString().toStdString());
        QCOMPARE(ask("view")["haul"], best.candy);
    }

    void aRaceThatIsResumedGoesOnAsItWould()
    {
        const tower::TowerPlan tower = tower::generateTower(3, 4);
        const auto begin = [&](const std::string& run) {
            ask("tower", tower, 9, tower::PerPlayer<int>(), tower::Rival::NormalBot, run);
        };
        begin({});
        ask("play", std::string("r20se300"));
        const std::string soFar = ask("run").toString().toStdString();
        ask("play", std::string("99999"));
        const QJsonValue unbroken = ask("view");
        QCOMPARE(unbroken["outcome"], int(tower::Luigi));
        begin(soFar);
        ask("play", std::string("99999"));
        QCOMPARE(ask("view"), unbroken);
    }
};

PUERTAS_SUITE(HostTest)

} // namespace puertas::test

#include "hosttest.moc"
