#pragma once

#include <QString>

#include <optional>
#include <utility>

namespace puertas {

/// Why something could not be done, as a translated sentence.
struct Failure {
    /// Only an invalid file is damaged. Another program, or this one later, may read the others.
    enum class Cause { Invalid, Unreadable, NewerVersion };

    QString message;
    Cause cause = Cause::Invalid;
};

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value, QString remark = {}) : m_value(std::move(value)), m_remark(std::move(remark)) {}
    Result(Failure failure) : m_failure(std::move(failure)) {}

    explicit operator bool() const { return m_value.has_value(); }
    const T& operator*() const { return m_value.value(); }
    const T* operator->() const { return &m_value.value(); }
    const Failure& failure() const { return m_failure; }
    /// What the user should know about how the value was come by; mostly empty.
    const QString& remark() const { return m_remark; }

private:
    std::optional<T> m_value;
    QString m_remark;
    Failure m_failure;
};

} // namespace puertas
