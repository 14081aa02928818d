#pragma once

#include "model/core/result.h"

#include <QByteArray>

#include <cstdio>

namespace puertas::cli {

enum class Exit { Fine = 0, BadLevel = 1, BadInput = 2 };

inline void print(const QByteArray& line)
{
    std::fwrite(line.constData(), 1, line.size(), stdout);
    std::fputc('\n', stdout);
}

inline void printMessage(const QString& message)
{
    std::fprintf(stderr, "%s\n", qPrintable(message));
}

inline Exit fail(const Failure& failure, Exit status = Exit::BadInput)
{
    printMessage(failure.message);
    return status;
}

} // namespace puertas::cli
