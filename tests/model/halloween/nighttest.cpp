#include "model/halloween/night.h"
#include "../fixtures.h"
#include "model/files/jsontext.h"

namespace puertas::halloween {

class NightTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheTeachersSolution_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        int line = 0;
        for (const QJsonObject& night : jsonLines("halloween-nights.jsonl"))
            QTest::addRow("line %d", ++line) << night;
        QCOMPARE(line, 12);
    }

    void matchesTheTeachersSolution()
    {
        QFETCH(const QJsonObject, expected);
        Night night;
        QJsonArray visits;
        Score score;
        connect(&night.house(), &House::visited, [&](const Visit& visit) {
            score = {score.candy + visit.candy, score.visits + 1};
            visits << QJsonObject{{"input", int(night.recording().inputs.size())},
                                  {"kid", kidNames[visit.kid]},
                                  {"candy", night.house().candy()},
                                  {"chaos", night.house().chaos()},
                                  {"next", residentNames[night.house().nextResident().id()]},
                                  {"greeting", spoken(visit.greeting)},
                                  {"over", night.isOver()}};
        });
        for (const QString& text : expected["inputs"].toString().split(' '))
            night.apply(inputFromText(text).value());

        QCOMPARE(visits, expected["visits"].toArray());
        QJsonObject end{{"images", QJsonArray{night.tito().image(), night.juanita().image()}}};
        for (const Kid* kid : night.kids())
            end[kidNames[kid->id()]] = files::toJson(kid->position());
        QCOMPARE(end, expected["end"].toObject());
        QCOMPARE(night.score(), score);
    }

    void endsOnceAfterTheLastGreetingAndThenIgnoresInput()
    {
        Night night;
        QStringList events;
        connect(&night.house(), &House::visited, [&] { events << "visit"; });
        connect(&night, &Night::ended, [&] { events << "end"; });
        night.apply(Direction::Left);
        night.apply(Direction::Left);
        for (int i = 0; i < 20; ++i)
            for (const Direction direction : {Direction::Up, Direction::Up, Direction::Down})
                night.apply(direction);
        QCOMPARE(events.join(' '), "visit visit visit visit visit end");

        const Recording recording = night.recording();
        night.apply(KidId::Tito);
        night.apply(Dress{KidId::Tito, CostumeId::Venom});
        QCOMPARE(night.controlled().id(), KidId::Rolo);
        QCOMPARE(night.rolo().position(), (Cell{8, 5}));
        QCOMPARE(night.state().worn.tito, CostumeId::Superheroe);
        QCOMPARE(night.recording(), recording);
    }
};

PUERTAS_SUITE(NightTest)

} // namespace puertas::halloween

#include "nighttest.moc"
