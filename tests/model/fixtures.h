#pragma once

#include "model/files/content.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace puertas {

/// Lets QCOMPARE print cells.
inline char* toString(Cell cell)
{
    return QTest::toString(QString("(%1,%2)").arg(cell.x).arg(cell.y));
}

/// Each line of a file under tests/data.
inline QList<QJsonObject> jsonLines(const QString& name)
{
    QList<QJsonObject> objects;
    for (const QByteArray& line : test::readFile(test::dataPath(name)).trimmed().split('\n'))
        objects << QJsonDocument::fromJson(line).object();
    return objects;
}

/// The tests spell JSON with single quotes, which need no escapes.
inline QString json(QString text)
{
    return text.replace('\'', '"');
}

inline QString mapJson(const QString& keys)
{
    return json("{'format': 'puertas-map', 'version': 1, " + keys + '}');
}

inline QString towerJson(const QString& keys)
{
    return json("{'format': 'puertas-tower', 'version': 1, " + keys + '}');
}

inline QString replayJson(const QString& keys)
{
    return json("{'format': 'puertas-replay', 'version': 1, " + keys + '}');
}

template <typename T>
T valueOf(const Result<T>& result)
{
    if (!result)
        qFatal("%s", qPrintable(result.failure().message));
    return *result;
}

/// Rows from the top down with a slash between them, and any other keys of the file.
inline snake::Map mapOf(QString rows, const QString& keys = {})
{
    const QString text =
        mapJson("'rows': ['" + rows.replace('/', "','") + "']" + (keys.isEmpty() ? "" : ", ") + keys);
    return std::get<snake::Map>(valueOf(files::parseLevel(text)));
}

inline snake::Map mapWithProps(QString rows, const QString& keys)
{
    const QString text = json("{'format': 'puertas-map', 'version': 2, 'rows': ['" +
                              rows.replace('/', "','") + "'], " + keys + '}');
    return std::get<snake::Map>(valueOf(files::parseLevel(text)));
}

inline tower::Tower towerOf(const QString& keys)
{
    return std::get<tower::Tower>(valueOf(files::parseLevel(towerJson(keys))));
}

inline snake::Moves movesOf(const QString& text)
{
    return valueOf(snake::movesFromText(text));
}

/// The codes of a level's problems, with spaces between them.
inline QString problemCodes(const Level& level)
{
    QStringList codes;
    for (const Problem& problem : problemsOf(level))
        codes << problemNames[problem.code];
    return codes.join(' ');
}

/// The message with which a text is refused; empty if it is read.
inline QString complaintAbout(const QString& text)
{
    return files::parse(text).failure().message;
}

/// Rows from the top down with a slash between them, the houses, and any other keys of the file.
inline QString streetJson(QString rows, const QString& houses, const QString& keys = "'steps': 20")
{
    return json("{'format': 'puertas-street', 'version': 1, 'rows': ['" + rows.replace('/', "','") +
                "'], 'houses': [" + houses + "], " + keys + '}');
}

inline halloween::Street streetOf(const QString& rows, const QString& houses,
                                  const QString& keys = "'steps': 20")
{
    return std::get<halloween::Street>(valueOf(files::parseLevel(streetJson(rows, houses, keys))));
}

} // namespace puertas

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
