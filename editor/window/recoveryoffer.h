#pragma once

#include "editor/panels/noticebar.h"
#include "editor/storage/draftfile.h"

namespace puertas::editor {

class Workspace;

/// Offers back the drafts of editors that died. Left unanswered, they are offered again the next time.
class RecoveryOffer : public NoticeBar {
    Q_OBJECT

public:
    explicit RecoveryOffer(Workspace& workspace) : NoticeBar("recoveryOffer"), m_workspace(workspace) {}

    /// Damaged drafts are set aside.
    void search();

signals:
    void foundDamaged(const QString& message);

private:
    struct Found {
        Draft draft;
        std::unique_ptr<DraftFile> file;
    };

    void recover();
    void discard();

    Workspace& m_workspace;
    std::vector<Found> m_found;
};

} // namespace puertas::editor
