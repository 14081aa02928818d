#pragma once

#include "model/files/disk.h"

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

/// Reads a file that the command line names, and says why it could not, or what was passed over.
template <typename T>
Result<T> readInput(Result<T> (*load)(const QString&, const Result<QByteArray>&), const QString& path)
{
    Result<T> input = load(path, files::readArgument(path));
    if (!input)
        printMessage(input.failure().message);
    else if (!input.remark().isEmpty())
        printMessage(files::inFile(path, {input.remark()}).message);
    return input;
}

} // namespace puertas::cli
