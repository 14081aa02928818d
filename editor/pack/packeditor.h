#pragma once

#include "editor/kind/leveleditor.h"
#include "editor/pack/packanalysis.h"
#include "editor/pack/packpages.h"
#include "editor/pack/packproperties.h"
#include "editor/pack/packreport.h"
#include "editor/pack/packscene.h"

namespace puertas::editor {

class PackEditor final : public LevelEditor {
    Q_OBJECT

public:
    /// A kind of level that its palette can begin.
    struct Blank {
        QString sprite;
        Text name;
        std::function<Level()> make;
    };

    PackEditor(Document& document, const std::vector<Blank>& blanks);

    LevelScene& scene() override { return m_scene; }
    Canvas& canvas() override { return m_canvas; }
    QWidget& centre() override { return m_pages; }
    QWidget& properties() override { return m_properties; }
    ReportPanel& report() override { return m_report; }

    /// As the level's own file for anything else, and with all that belongs to it for a pack.
    std::unique_ptr<QMimeData> copy() const override;
    void removeSelection() override;
    void duplicate() override;
    void selectAll() override {}
    bool paste(const QMimeData& data) override;
    bool pasteLevel(const Level& level) override;
    std::vector<marks::Trail> trailsOf(const Replay&) const override { return {}; }

    /// After the selected level and in its chapter, or else at the end.
    void addLevels(const Work& source);
    /// Selects a level and brings it into view.
    void reveal(int index);
    PackFeedback& feedback() { return m_feedback; }
    PlayersPage& players() const { return m_pages.players(); }
    SendingNotes& sendingNotes() const { return m_report.notes(); }
    /// The language in which a play-test reads the pack.
    QString previewLanguage() const { return m_pages.languages().previewLanguage(); }

signals:
    void editRequested(int index);
    void levelsWanted();

private:
    Selection selectionAt(const Place&) const override { return {}; }
    Pack selectedLevel() const;
    void editSelection();

    PackAnalysis m_analysis;
    PackFeedback m_feedback;
    PackScene m_scene;
    PackPages m_pages;
    Canvas m_canvas;
    PackProperties m_properties;
    PackReport m_report;
};

} // namespace puertas::editor
