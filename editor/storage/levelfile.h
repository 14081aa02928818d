#pragma once

#include "model/level.h"

namespace puertas::editor {

/// What a level's file held at one moment.
struct LevelFile {
    QString path;                ///< Empty for a level that has no file yet.
    QByteArray fingerprint = {}; ///< Of its bytes; empty if there were none to read.
    Result<Level> level = {};
    bool isTextBoard = false; ///< Saving would turn it into something else.

    /// Slow for a large file, and safe to call from any thread.
    static LevelFile read(const QString& path);
    /// Likewise, but quick to give nothing if the file still has that fingerprint.
    static std::optional<LevelFile> readIfChanged(const QString& path, const QByteArray& fingerprint);
    static Result<LevelFile> write(const QString& path, const Level& level);
};

} // namespace puertas::editor
