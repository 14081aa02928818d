#pragma once

#include "editor/kind/leveleditor.h"
#include "editor/tower/analysis/towerreport.h"
#include "editor/tower/edits/towerclip.h"
#include "editor/tower/scene/towerscene.h"
#include "editor/tower/towerproperties.h"
#include "model/level.h"

namespace puertas::editor {

class TowerEditor final : public LevelEditor {
    Q_OBJECT

public:
    explicit TowerEditor(Document& document);

    LevelScene& scene() override { return m_scene; }
    Canvas& canvas() override { return m_canvas; }
    QWidget& properties() override { return m_properties; }
    ReportPanel& report() override { return m_report; }

    std::unique_ptr<QMimeData> copy() const override { return selectedClip().toMimeData(); }
    void removeSelection() override;
    void duplicate() override;
    void selectAll() override;
    /// At the pointer.
    bool paste(const QMimeData& data) override;

    std::vector<marks::Trail> trailsOf(const Replay& replay) const override;

private:
    Selection selectionAt(const Place& place) const override;
    TowerClip selectedClip() const { return {document().as<Tower>(), document().selection()}; }
    void addTools();
    /// The command acts on the selected floor, or else on the pointer's.
    void addFloorCommand(const ActionSpec& spec, const std::function<Result<Selection>(Tower&, int)>& change);
    void addCommands();
    void addFloor();
    void completeTower();

    TowerAnalysis m_analysis;
    TowerScene m_scene;
    Canvas m_canvas;
    TowerProperties m_properties;
    TowerReport m_report;
};

} // namespace puertas::editor
