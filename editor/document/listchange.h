#pragma once

#include <algorithm>
#include <vector>

namespace puertas::editor {

/// The stretches in which two lists differ.
template <typename T>
class ListChange {
public:
    ListChange() = default;
    ListChange(const std::vector<T>& from, const std::vector<T>& to)
    {
        if (from.size() == to.size()) {
            for (std::ptrdiff_t i = 0; i < std::ssize(from); ++i)
                if (from[i] != to[i])
                    m_splices.push_back({i, 1, {to[i]}});
            return;
        }
        const auto head = std::ranges::mismatch(from, to).in1 - from.begin();
        const auto tail =
            std::mismatch(from.rbegin(), from.rend() - head, to.rbegin(), to.rend() - head).first -
            from.rbegin();
        m_splices.push_back({head, std::ssize(from) - head - tail, {to.begin() + head, to.end() - tail}});
    }

    /// Turns either list into the other, and keeps what it takes to turn it back.
    void toggle(std::vector<T>& list)
    {
        for (Splice& splice : m_splices) {
            const auto first = list.begin() + splice.start;
            std::vector<T> removed(first, first + splice.length);
            list.insert(list.erase(first, first + splice.length), splice.other.begin(), splice.other.end());
            splice.length = std::ssize(splice.other);
            splice.other = std::move(removed);
        }
    }

    std::size_t elementsKept() const
    {
        std::size_t count = 0;
        for (const Splice& splice : m_splices)
            count += splice.other.size();
        return count;
    }

private:
    struct Splice {
        std::ptrdiff_t start;
        std::ptrdiff_t length;
        std::vector<T> other;
    };

    std::vector<Splice> m_splices;
};

} // namespace puertas::editor
