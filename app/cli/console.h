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
/// A line on a terminal that the next one replaces, and that goes nowhere else. An empty one wipes it.
void showProgress(const QString& line);

inline Exit fail(const Failure& failure, Exit status = Exit::BadInput)
{
    printMessage(failure.message);
    return status;
}

/// Why a file could not be read, or what was passed over. Empty if there is nothing to say.
template <typename T>
QString messageAbout(const Result<T>& input, const QString& path)
{
    return !input                     ? input.failure().message
           : input.remark().isEmpty() ? QString()
                                      : files::inFile(path, {input.remark()}).message;
}

/// Reads a file that the command line names, and prints any message about it.
template <typename T>
Result<T> readInput(Result<T> (*load)(const QString&, const Result<QByteArray>&), const QString& path)
{
    Result<T> input = load(path, files::readArgument(path));
    if (const QString message = messageAbout(input, path); !message.isEmpty())
        printMessage(message);
    return input;
}

} // namespace puertas::cli
