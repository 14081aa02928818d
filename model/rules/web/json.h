#pragma once

#include "model/rules/core/cell.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace puertas::web {

/// What the rules answer a page, as JSON. Its strings are names and letters of our own, which need no
/// escapes.
class Json {
public:
    using Members = std::initializer_list<std::pair<const char*, Json>>;

    Json() = default;
    Json(bool value) : m_text(value ? "true" : "false") {}
    Json(int value) : m_text(std::to_string(value)) {}
    Json(const std::string& word) : m_text('"' + word + '"') {}
    Json(const char* word) : Json(std::string(word)) {}
    Json(char letter) : Json(std::string(1, letter)) {}
    Json(Cell cell) : Json(std::vector{cell.x, cell.y}) {}

    /// By its number.
    template <typename Enum, typename = std::enable_if_t<std::is_enum_v<Enum>>>
    Json(Enum value) : Json(int(value))
    {
    }
    template <typename T>
    Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json())
    {
    }
    template <typename T>
    Json(const std::vector<T>& values) : Json(listOf(values, std::identity()))
    {
    }

    static Json objectOf(Members members)
    {
        Json object = opened('{');
        for (const auto& [key, value] : members)
            object.append(Json(key).m_text + ':' + value.m_text);
        object.m_text += '}';
        return object;
    }

    template <typename Range, typename Describe>
    static Json listOf(const Range& range, Describe describe)
    {
        Json list = opened('[');
        for (const auto& element : range)
            list.append(Json(std::invoke(describe, element)).m_text);
        list.m_text += ']';
        return list;
    }

    /// Of what `describe` says of each number from 0 up.
    template <typename Describe>
    static Json listUpTo(std::ptrdiff_t count, Describe describe)
    {
        std::vector<Json> elements;
        elements.reserve(count);
        for (int index = 0; index < count; ++index)
            elements.emplace_back(describe(index));
        return elements;
    }

    const std::string& text() const { return m_text; }

private:
    static Json opened(char bracket)
    {
        Json json;
        json.m_text = bracket;
        return json;
    }

    void append(const std::string& element)
    {
        if (m_text.size() > 1)
            m_text += ',';
        m_text += element;
    }

    std::string m_text = "null";
};

} // namespace puertas::web
