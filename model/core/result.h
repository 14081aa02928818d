#pragma once

#include <QString>

#include <optional>
#include <utility>

namespace puertas {

/// Why something could not be done, as a translated sentence.
struct Failure {
    QString message;
};

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : m_value(std::move(value)) {}
    Result(Failure failure) : m_failure(std::move(failure)) {}

    explicit operator bool() const { return m_value.has_value(); }
    const T& operator*() const { return m_value.value(); }
    const T* operator->() const { return &m_value.value(); }
    const Failure& failure() const { return m_failure; }

private:
    std::optional<T> m_value;
    Failure m_failure;
};

} // namespace puertas
