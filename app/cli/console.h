#pragma once

#include "model/core/result.h"

#include <QByteArray>

#include <cstdio>

namespace puertas::cli {

enum class Exit { Fine = 0, BadLevel = 1, BadInput = 2 };

/// On Windows, joins the terminal that started the program, and has its streams carry UTF-8 unchanged.
void openConsole();

inline void print(const QByteArray& line)
{
    std::fwrite(line.constData(), 1, line.size(), stdout);
    std::fputc('\n', stdout);
}

inline void printMessage(const QString& message)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(message));
}

inline Exit fail(const Failure& failure, Exit status = Exit::BadInput)
{
    printMessage(failure.message);
    return status;
}

} // namespace puertas::cli
