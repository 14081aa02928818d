#include "app/cli/console.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace puertas::cli {
namespace {

bool isTerminal(FILE* stream)
{
#ifdef Q_OS_WIN
    return _isatty(_fileno(stream));
#else
    return isatty(fileno(stream));
#endif
}

void write(FILE* stream, const QByteArray& utf8)
{
#ifdef Q_OS_WIN
    // A console would read bytes in its own code page.
    if (isTerminal(stream)) {
        const std::wstring line = QString::fromUtf8(utf8).toStdWString();
        DWORD written = 0;
        WriteConsoleW(HANDLE(_get_osfhandle(_fileno(stream))), line.data(), DWORD(line.size()), &written,
                      nullptr);
        return;
    }
#endif
    std::fwrite(utf8.constData(), 1, utf8.size(), stream);
}

} // namespace

void openConsole()
{
#ifdef Q_OS_WIN
    // A stream that goes to a file or a pipe is open already.
    const bool isAttached = AttachConsole(ATTACH_PARENT_PROCESS);
    for (FILE* stream : {stdout, stderr})
        if (isAttached && _get_osfhandle(_fileno(stream)) < 0)
            std::ignore = std::freopen("CONOUT$", "w+", stream);
    for (FILE* stream : {stdin, stdout, stderr})
        if (!isTerminal(stream))
            _setmode(_fileno(stream), _O_BINARY);
#endif
}

void print(const QByteArray& line)
{
    write(stdout, line + '\n');
}

void printMessage(const QString& message)
{
    write(stderr, message.toUtf8() + '\n');
}

void showProgress(const QString& line)
{
    constexpr int width = 60;
    std::fflush(stdout);
    if (isTerminal(stderr))
        write(stderr, line.leftJustified(width, ' ', true).toUtf8() + '\r');
}

} // namespace puertas::cli
