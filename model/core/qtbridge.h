#pragma once

#include "model/rules/core/names.h"
#include "model/rules/core/random.h"
#include "model/rules/core/unknownkeys.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QStringList>

namespace puertas {

// What the plain values of the rules need from Qt.

template <typename Enum, std::size_t Count>
QString joined(const Names<Enum, Count>& names, const QString& separator = ", ")
{
    return QStringList(names.names.begin(), names.names.end()).join(separator);
}

inline UnknownKeys toUnknownKeys(const QJsonObject& keys)
{
    return {keys.isEmpty() ? "" : QJsonDocument(keys).toJson(QJsonDocument::Compact).toStdString()};
}

inline QJsonObject toObject(const UnknownKeys& keys)
{
    return keys.isEmpty() ? QJsonObject()
                          : QJsonDocument::fromJson(QByteArray::fromStdString(keys.json)).object();
}

/// An unpredictable seed, short enough to read out to a friend.
inline Seed freshSeed()
{
    return QRandomGenerator::global()->bounded(1'000'000);
}

} // namespace puertas
