#pragma once

#include "model/core/result.h"

#include <QByteArray>

namespace puertas::cli {

enum class Exit { Fine = 0, BadLevel = 1, BadInput = 2 };

/// On Windows, joins the terminal that started the program, and has files and pipes carry bytes unchanged.
void openConsole();

/// A line of results, in UTF-8.
void print(const QByteArray& line);
void printMessage(const QString& message);

inline Exit fail(const Failure& failure, Exit status = Exit::BadInput)
{
    printMessage(failure.message);
    return status;
}

} // namespace puertas::cli
