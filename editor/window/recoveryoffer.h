#pragma once

#include "editor/panels/noticebar.h"
#include "editor/storage/draftfile.h"

namespace puertas::editor {

class Tab;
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
        std::shared_ptr<DraftFile> file;
        Result<Draft> draft;
    };

    void offer(const std::vector<Found>& abandoned);
    void recover();
    /// The tab is that of the file that the draft came from, if there is one.
    void recoverOver(Tab* tab, const Found& found);
    void discard();

    Workspace& m_workspace;
    std::vector<Found> m_found;
};

} // namespace puertas::editor
