#pragma once

#include "editor/kind/leveleditor.h"
#include "editor/panels/noticebar.h"
#include "editor/snake/analysis/mapreport.h"
#include "editor/snake/analysis/timebar.h"
#include "editor/snake/edits/floatingclip.h"
#include "editor/snake/mapproperties.h"
#include "editor/snake/scene/mapcanvas.h"
#include "editor/snake/scene/mapscene.h"

namespace puertas::editor {

class MapEditor final : public LevelEditor {
    Q_OBJECT

public:
    explicit MapEditor(Document& document);

    LevelScene& scene() override { return m_scene; }
    Canvas& canvas() override { return m_canvas; }
    QWidget& properties() override { return *m_properties; }
    ReportPanel& report() override { return m_report; }

    /// As a text board for other programs, and with its patrols for this one.
    std::unique_ptr<QMimeData> copy() const override;
    void removeSelection() override;
    void duplicate() override;
    void selectAll() override;
    /// At the pointer.
    bool paste(const QMimeData& data) override;
    /// Likewise, for a text board. On an empty map it gives the map its size.
    bool pasteLevel(const Level& level) override;

    Level playable() const override;
    std::vector<marks::Trail> trailsOf(const Replay& replay) const override;

    /// Offers to compare a win that took far longer than par with the shortest.
    void reviewPlayTest(const Replay& replay) override;

private:
    Selection selectionAt(const Place& place) const override;
    const Map& map() const { return document().as<Map>(); }
    void pasteAtPointer(const Map& clip);
    void fillPalette();
    void addTools();
    void addTurn(const ActionSpec& spec, Turn how, const Text& label);
    void addCommands();
    void dealAgain();
    void addTimingCommands();
    void addReviewCommands();
    /// Of the guard that is selected, or else the one under the pointer. `change` returns where it then
    /// starts.
    void editPatrol(const Text& label, const std::function<Cell(Map&, Cell)>& change);
    void playFromTurn();

    FloatingClip m_floating;
    MapAnalysis m_analysis;
    MapReview m_review;
    MapScene m_scene;
    MapCanvas m_canvas;
    MapReport m_report;
    NoticeBar* m_offer;
    TimeBar* m_timeBar;
    std::unique_ptr<MapProperties> m_properties;
    QAction* m_selectTool = nullptr;
};

} // namespace puertas::editor
