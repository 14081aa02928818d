#include "model/files/disk.h"
#include "../fixtures.h"
#include "support/fulldisk.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace puertas::files {

class DiskTest : public QObject {
    Q_OBJECT

    QString fileHolding(const QByteArray& bytes) const
    {
        return test::writeFile(m_folder.filePath("level"), bytes);
    }

    QTemporaryDir m_folder;
    const Level m_level = mapOf("S./.H", "'name': 'Almacén ñandú'");

private slots:
    void everyMarkedEncodingAndLineEndReadsTheSame()
    {
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE,
              QStringConverter::Utf32LE, QStringConverter::Utf32BE}) {
            for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
                const QString text =
                    QChar(QChar::ByteOrderMark) + QString(serialize(m_level)).replace('\n', lineEnd);
                QCOMPARE(valueOf(loadLevel(fileHolding(QStringEncoder(encoding)(text)))), m_level);
            }
        }
    }

    void otherEncodingsAreRefused()
    {
        const QString text = serialize(m_level);
        const QByteArray unmarkedUtf16 = QStringEncoder(QStringConverter::Utf16LE)(QString("S.H"));
        for (const QByteArray& bytes : {text.toLatin1(), unmarkedUtf16, QByteArray("\x89PNG\r\n\x1a\n\0", 9)})
            VERIFY_CONTAINS(load(fileHolding(bytes)).failure().message, "UTF-8");
    }

    void contentDecidesTheKindWhateverThePath()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("Mis niveles %1"));
        const QString path = m_folder.filePath("Mis niveles %1/depósito ñ.torre");
        QVERIFY(!saveBytes(path, serialize(m_level)));
        QCOMPARE(valueOf(loadLevel(path)), m_level);
        QCOMPARE(loadReplay(path).failure().message,
                 QDir::toNativeSeparators(path) + ": Es un nivel, no una partida.");
        QVERIFY(!save(path, halloween::Recording()));
        VERIFY_CONTAINS(loadLevel(path).failure().message, "Es una partida");
        QVERIFY(loadLevel(fileHolding("S.H")));
    }

    void failuresNameTheFile()
    {
        VERIFY_CONTAINS(load(m_folder.filePath("lost")).failure().message, "lost: El archivo no existe");
        VERIFY_CONTAINS(load(m_folder.path()).failure().message, "Es una carpeta");
        VERIFY_CONTAINS(load(fileHolding("")).failure().message, "level: No es un nivel");
        VERIFY_CONTAINS(saveBytes(m_folder.filePath("lost/a.mapa"), {}).value().message,
                        "a.mapa: No se puede guardar");
    }

    void damagedFilesAreSetAsideWithoutOverwriting()
    {
        const QString path = m_folder.filePath("level");
        const QString first = setAsideIfDamaged(fileHolding("first"), {});
        const QString second = setAsideIfDamaged(fileHolding("second"), {});
        VERIFY_CONTAINS(first, QDir::toNativeSeparators(path) + ".damaged.");
        VERIFY_CONTAINS(second, QDir::toNativeSeparators(path) + ".damaged-2.");
        QCOMPARE(test::readFile(path + ".damaged"), "first");
        QCOMPARE(test::readFile(path + ".damaged-2"), "second");
        VERIFY_CONTAINS(setAsideIfDamaged(path, {}), "no se puede apartar");
    }

    void aFullDiskLeavesTheFileAsItWas()
    {
        if (!test::FullDisk::isPossible)
            QSKIP("This system cannot limit the size of files.");
        // The smaller write fails only when it is flushed.
        for (const int size : {100, 1000000}) {
            const QTemporaryDir folder;
            const QString path = test::writeFile(folder.filePath("level"), "before");
            std::optional<Failure> failure;
            {
                const test::FullDisk full(50);
                failure = saveBytes(path, QByteArray(size, 'x'));
            }

            VERIFY_CONTAINS(failure.value_or(Failure()).message, "disco");
            QCOMPARE(test::readFile(path), "before");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"level"});
        }
    }
};

PUERTAS_SUITE(DiskTest)

} // namespace puertas::files

#include "disktest.moc"
