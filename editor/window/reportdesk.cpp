#include "editor/window/reportdesk.h"

#include "editor/pack/packeditor.h"
#include "editor/window/workspace.h"
#include "model/files/reportjson.h"
#include "resources/language/reportwording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPointer>

namespace puertas::editor {
namespace {

struct Intake {
    int kept = 0;
    QStringList remarks;
};

Intake keepThoseAbout(const Pack& pack, const std::vector<Report>& reports)
{
    const packs::DigestedOutline outline = packs::digested(packs::outlineOf(pack));
    Intake intake;
    for (const Report& report : packs::newestAmong(reports)) {
        if (!packs::isAbout(report, outline))
            intake.remarks << strayReportText(report);
        else if (const std::optional<Failure> failure = packs::keep(report))
            intake.remarks << failure->message;
        else
            ++intake.kept;
    }
    return intake;
}

} // namespace

ReportDesk::ReportDesk(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::reportsArrived, this, &ReportDesk::takeIn);
    connect(&workspace, &Workspace::tabCreated, this, [this](Tab& tab) {
        if (tab.document().isPack())
            connect(&tab, &Tab::editorBuilt, this,
                    [this, &tab](LevelEditor& editor) { serve(tab, static_cast<PackEditor&>(editor)); });
    });
}

void ReportDesk::serve(Tab& tab, PackEditor& editor)
{
    connect(this, &ReportDesk::keptChanged, &editor.feedback(), &PackFeedback::reload);
    connect(&editor.players(), &PlayersPage::pasteChosen, this, [this, &tab] { paste(tab); });
    connect(&editor.players(), &PlayersPage::watchChosen, this,
            [this, &tab](const Replay& run) { emit watchRequested(tab, run); });
    connect(&editor.players(), &PlayersPage::forgetChosen, this, [this](qint32 player) {
        m_workspace.fileJobs().add(
            [player] { return packs::forgetReportOf(player); },
            [this](const std::optional<Failure>& failure) {
                failure ? emit m_workspace.failed(failure->message) : emit keptChanged();
            });
    });
}

void ReportDesk::paste(Tab& tab)
{
    m_workspace.fileJobs().add(
        [text = QGuiApplication::clipboard()->text()] { return files::findReports(text); },
        [this, tab = QPointer(&tab)](const Result<std::vector<Report>>& reports) {
            if (!tab || m_workspace.current() != tab)
                return;
            if (reports && !reports->empty())
                return takeIn(*reports, reports.remark());
            //: A report is a player's results. %1 is empty, or sentences on codes that were skipped.
            tab->editor().canvas().announce(
                reports ? tr("En lo que copiaste no hay ningún informe. %1").arg(reports.remark()).trimmed()
                        : reports.failure().message);
        });
}

/// A level on its own has nowhere to show them, so it is put in a new pack.
void ReportDesk::takeIn(const std::vector<Report>& reports, const QString& remark)
{
    Tab* tab = m_workspace.current()->packTab() ? m_workspace.current()->packTab() : m_workspace.current();
    const Pack pack = packOf(tab->document().work());
    const auto deliver = [this, pack, remark, tab = QPointer(tab)](Intake intake) {
        intake.remarks << remark;
        intake.remarks.removeAll(QString());
        intake.remarks.removeDuplicates();
        if (!intake.remarks.isEmpty())
            emit m_workspace.remarked(intake.remarks.join('\n'));
        if (intake.kept == 0)
            return;
        emit keptChanged();
        if (tab && !tab->document().isPack())
            m_workspace.add(pack);
        //: %n counts the players whose results were taken in. “Players” is a tab of the pack.
        if (Tab* shown = m_workspace.current())
            shown->editor().canvas().announce(
                tr("Se leyó el informe de %n jugador(es). El detalle está en «Jugadores».", nullptr,
                   intake.kept));
    };
    m_workspace.fileJobs().add([pack, reports] { return keepThoseAbout(pack, reports); }, deliver);
}

} // namespace puertas::editor
