#pragma once

#include "model/files/sharedrun.h"
#include "model/pack.h"
#include "model/report.h"

namespace puertas::editor {

/// What a level's or a pack's file held at one moment.
struct LevelFile {
    QString path;                ///< Empty for a level that has no file yet.
    QByteArray fingerprint = {}; ///< Of its bytes; empty if there were none to read.
    Result<Work> work = {};
    bool needsSaveAs = false; ///< It is not one JSON file, and saving would change that.
    bool isShareCode = false;
    std::vector<files::SharedRun> runs = {};
    bool hasOnlyRuns = false; ///< `work` is nothing but their levels.
    std::optional<files::SharedRun> run = {};
    Result<std::vector<Report>> reports = {};

    /// Slow for a large file, and safe to call from any thread.
    static LevelFile read(const QString& path);
    /// Likewise, for a text that has no file.
    static LevelFile ofText(const QString& text);
    /// Likewise, but quick to give nothing if the file still has that fingerprint.
    static std::optional<LevelFile> readIfChanged(const QString& path, const QByteArray& fingerprint);
    static Result<LevelFile> write(const QString& path, const Work& work);
};

} // namespace puertas::editor
