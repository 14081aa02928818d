#pragma once

#include "editor/canvas/canvas.h"
#include "editor/kind/leveleditor.h"
#include "editor/street/streetproperties.h"
#include "editor/street/streetreport.h"
#include "editor/street/streetscene.h"
#include "editor/street/streettools.h"

namespace puertas::editor {

class StreetEditor final : public LevelEditor {
    Q_OBJECT

public:
    explicit StreetEditor(Document& document);

    LevelScene& scene() override { return m_scene; }
    Canvas& canvas() override { return m_canvas; }
    QWidget& properties() override { return m_properties; }
    ReportPanel& report() override { return m_report; }

    std::unique_ptr<QMimeData> copy() const override;
    void removeSelection() override;
    /// Just to the right.
    void duplicate() override;
    void selectAll() override;
    /// With its top left at the pointer.
    bool paste(const QMimeData& data) override;
    std::vector<marks::Trail> trailsOf(const Replay& replay) const override;

private:
    Selection selectionAt(const Place& place) const override;
    std::vector<NamedStreetThing> fillPalette();
    void addTools();
    void fitClock();

    StreetAnalysis m_analysis;
    StreetScene m_scene;
    Canvas m_canvas;
    StreetProperties m_properties;
    StreetReport m_report;
};

} // namespace puertas::editor
