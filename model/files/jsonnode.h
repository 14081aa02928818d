#pragma once

#include "model/core/levelinfo.h"
#include "model/core/qtbridge.h"
#include "model/core/result.h"
#include "model/core/tr.h"

#include <QJsonObject>
#include <QJsonValue>

#include <vector>

namespace puertas::files {

/// A value in a file, which knows its own place. Asking it for what it is not throws a Failure that
/// names that place; `catching()` turns that into a Result at the edge of the reader.
class JsonNode {
public:
    /// Throws if the text is not a JSON object.
    static JsonNode parse(const QString& text);

    /// False for a missing key and for null.
    explicit operator bool() const { return !m_value.isUndefined() && !m_value.isNull(); }
    const QJsonValue& value() const { return m_value; }

    JsonNode operator[](const QString& key) const;
    QJsonObject keysOtherThan(const QStringList& known) const;
    /// For an object that has nowhere to keep any other key.
    void requireOnly(const QStringList& keys) const;
    std::vector<JsonNode> list(int limit) const;
    /// Nothing for a missing key.
    std::vector<JsonNode> optionalList(int limit) const
    {
        return *this ? list(limit) : std::vector<JsonNode>();
    }
    std::vector<JsonNode> tuple(int size) const;

    qint64 integer(qint64 lowest, qint64 highest) const;
    int integerOr(int fallback, int lowest, int highest) const
    {
        return *this ? int(integer(lowest, highest)) : fallback;
    }
    /// False for a missing key.
    bool flag() const;
    QString text() const;
    /// Empty for a missing key.
    QString optionalText(int longest) const;

    template <typename Enum, std::size_t Count>
    Enum oneOf(const Names<Enum, Count>& names) const
    {
        if (const auto found = names.find(m_value.toString()))
            return *found;
        failAsNoneOf(joined(names));
    }

    /// Checks `format` and `version`, and returns the version. It refuses one above the one given.
    int requireFormat(const QString& format, int newestVersion) const;
    /// Returns it.
    int requireVersion(int newest) const;

    [[noreturn]] void fail(const QString& reason, Failure::Cause cause = Failure::Cause::Invalid) const;
    [[noreturn]] void failAsNoneOf(const QString& choices) const;

private:
    JsonNode(QJsonValue value, QString key, std::optional<qsizetype> index = {})
        : m_value(std::move(value)), m_key(std::move(key)), m_index(index)
    {
    }

    /// Such as `floors[2].width`. Elements of a list, which can be many, spell it out only when asked.
    QString path() const { return m_index ? m_key + '[' + QString::number(*m_index) + ']' : m_key; }

    QJsonObject object() const;
    [[noreturn]] void failAsNot(const QString& expectation) const;

    QJsonValue m_value;
    QString m_key; ///< The path to it or, if it has an index, to its list.
    std::optional<qsizetype> m_index;
};

/// A cell off the grid is an error of the draft and not of the file, so it is read.
Cell readCell(const JsonNode& node);

/// Reads what any level has, and keeps every key that is not among those of the level's own kind.
LevelInfo readInfo(const JsonNode& level, const QStringList& ownKeys);

template <typename Read>
auto catching(Read read) -> Result<decltype(read())>
{
    try {
        return read();
    } catch (const Failure& failure) {
        return failure;
    }
}

/// Reads a LenientKey of an object, if it has it. `read` takes its node, and a value that it refuses stays
/// among the unknown keys.
template <typename Read>
void readLeniently(const JsonNode& object, const QString& key, QJsonObject& unknownKeys, Read read)
{
    const JsonNode node = object[key];
    if (!node || catching([&] {
            read(node);
            return true;
        }))
        unknownKeys.remove(key);
}

} // namespace puertas::files
