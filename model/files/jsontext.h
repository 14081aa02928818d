#pragma once

#include "model/core/levelinfo.h"
#include "model/rules/core/cell.h"

#include <QByteArrayList>
#include <QJsonArray>
#include <QJsonObject>

/// Writes JSON with its keys in a chosen order and its lines laid out for diffs, which QJsonDocument cannot.
namespace puertas::files {

class ObjectText {
public:
    ObjectText() = default;
    /// Starts a file.
    ObjectText(const QString& format, int version);

    ObjectText& add(const QString& key, const QJsonValue& value);
    ObjectText& addText(const QString& key, const QByteArray& json);
    /// For the keys that a file came with, after our own. A wrong value gives way to the right one that has
    /// been added.
    ObjectText& addAll(const QJsonObject& keys);
    ObjectText& addIfAny(const QString& key, const QString& text);
    /// Those of its texts that are not empty.
    ObjectText& addInfo(const LevelInfo& info);
    /// Its decoration and its unknown keys, which go last.
    ObjectText& addRestOf(const LevelInfo& info);

    QByteArray inOneLine() const;
    /// One key a line.
    QByteArray inLines() const;

private:
    QStringList m_keys;
    QByteArrayList m_fields;
};

QByteArray jsonText(const QJsonValue& value);
QByteArray listInLines(const QByteArrayList& elements);
/// Undoes the layout of inLines() and listInLines().
QByteArray joinLines(const QByteArray& json);

QJsonArray toJson(Cell cell);

/// What a designer kept under a key that a newer version reads strictly goes on under another name.
void makeWayFor(const QStringList& newKeys, QJsonObject& unknownKeys);

} // namespace puertas::files
