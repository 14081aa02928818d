#pragma once

#include "model/core/result.h"
#include "model/files/claim.h"
#include "model/pack.h"

#include <memory>

namespace puertas::editor {

/// Unsaved work.
struct Draft {
    Work work;
    QString path;      ///< Of the file that it was opened from; empty if untitled.
    QByteArray origin; ///< See FileLink::origin().
};

/// A file in the recovery folder, locked for as long as this object or its process lives, so that no
/// other running editor takes it. The file outlives the object unless it is removed.
class DraftFile {
public:
    /// Under a fresh name. Nothing is on disk until the first write.
    DraftFile();

    /// Locks the drafts that no running editor holds, oldest first.
    static std::vector<std::shared_ptr<DraftFile>> claimAbandoned();

    const QString& path() const { return m_claim.path(); }
    Result<Draft> read();
    [[nodiscard]] std::optional<Failure> write(const Draft& draft);
    void remove();

private:
    explicit DraftFile(const QString& path);

    files::Claim m_claim;
    QJsonObject m_otherKeys; ///< Those that were read and are unknown, to write them back.
};

} // namespace puertas::editor
