#pragma once

#include <concepts>
#include <cstdint>
#include <functional>

namespace puertas {

/// Long jobs ask this now and then, from their own thread, and give up once it says true.
///
/// A search that may grow large says how many bytes it holds. Whoever runs several at once can then keep it
/// waiting for its answer, until there is room.
class IsCancelled {
public:
    using Answer = std::function<bool(std::int64_t bytesHeld)>;

    static IsCancelled mindingMemory(Answer answer)
    {
        IsCancelled made([] { return false; });
        made.m_answer = std::move(answer);
        return made;
    }

    /// For a caller to whom memory is no concern.
    template <std::invocable Plain>
    IsCancelled(Plain answer) : m_answer([answer](std::int64_t) mutable { return answer(); })
    {
    }

    bool operator()(std::int64_t bytesHeld = 0) const { return m_answer(bytesHeld); }

private:
    Answer m_answer;
};

inline bool neverCancelled()
{
    return false;
}

} // namespace puertas
