#pragma once

#include <algorithm>
#include <array>

namespace puertas {

/// A list of at most a few values, kept in place, so that making or copying one allocates nothing.
template <typename T, std::size_t Capacity>
class SmallList {
public:
    SmallList() = default;
    SmallList(std::initializer_list<T> values) : m_size(int(values.size()))
    {
        std::ranges::copy(values, begin());
    }

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    T* begin() { return m_values.data(); }
    T* end() { return begin() + m_size; }
    const T* begin() const { return m_values.data(); }
    const T* end() const { return begin() + m_size; }
    T& operator[](std::size_t index) { return m_values[index]; }
    const T& operator[](std::size_t index) const { return m_values[index]; }
    void push_back(const T& value) { m_values[m_size++] = value; }

    bool operator==(const SmallList& other) const { return std::ranges::equal(*this, other); }

private:
    std::array<T, Capacity> m_values = {};
    int m_size = 0;
};

} // namespace puertas
