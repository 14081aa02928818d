#pragma once

#include "model/report.h"

#include <QObject>

namespace puertas::editor {

class PackEditor;
class Tab;
class Workspace;

/// Takes in players' reports for the current pack, keeps them, and has every pack's tab follow those kept.
class ReportDesk : public QObject {
    Q_OBJECT

public:
    explicit ReportDesk(Workspace& workspace);

signals:
    void watchRequested(puertas::editor::Tab& packTab, const puertas::Replay& run);
    void keptChanged();

private:
    void serve(Tab& tab, PackEditor& editor);
    void paste(Tab& tab);
    void takeIn(const std::vector<Report>& reports, const QString& remark);

    Workspace& m_workspace;
};

} // namespace puertas::editor
