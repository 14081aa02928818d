#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace puertas::test {

/// While it lives, no file can grow past so many bytes, as on a full disk.
class FullDisk {
public:
    Q_DISABLE_COPY_MOVE(FullDisk)

#ifdef Q_OS_UNIX
    static constexpr bool isPossible = true;

    explicit FullDisk(rlim_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tiny{bytes, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }

    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_usual{};
#else
    static constexpr bool isPossible = false;

    explicit FullDisk(int) {}
#endif
};

} // namespace puertas::test
