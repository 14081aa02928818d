#include "fuzz/exercise.h"
#include "support/suite.h"

#include <QDirIterator>

namespace puertas::test {

/// Runs the fuzzers' checks on every file in tests/data, which is where anything that they find belongs.
class FuzzSeedsTest : public QObject {
    Q_OBJECT

private slots:
    void eachReaderKeepsItsPromises()
    {
        for (const auto reader : {exercise::level, exercise::replay, exercise::board}) {
            int accepted = 0;
            for (QDirIterator files(dataPath({}), QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();)
                accepted += reader(readFile(files.next()));
            QVERIFY(accepted >= 3);
        }
    }

    void soDoTheReadersOfPacksAndCodes()
    {
        QVERIFY(exercise::pack(readFile(dataPath("frozen/v1.paquete"))));
        QVERIFY(exercise::pack(readFile(dataPath("frozen/v2.paquete"))));
        QVERIFY(exercise::picture(readFile(dataPath("picture.png"))));
        QVERIFY(exercise::picture(readFile(dataPath("picture.jpg"))));
        QVERIFY(exercise::code(readFile(dataPath("frozen/v1-code.txt"))));
    }
};

PUERTAS_SUITE(FuzzSeedsTest)

} // namespace puertas::test

#include "fuzzseedstest.moc"
