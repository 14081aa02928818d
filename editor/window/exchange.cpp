#include "editor/window/exchange.h"

#include "editor/panels/propertyform.h"
#include "model/files/content.h"
#include "model/packs/judging.h"
#include "resources/language/racewording.h"

#include <QClipboard>
#include <QGuiApplication>

namespace puertas::editor {
namespace {

QString describeRun(packs::RunResult result, Game game)
{
    if (result.end == packs::RunResult::End::Unfinished)
        return Exchange::tr("Se muestra una partida sin terminar.");
    if (game == Game::Halloween)
        return Exchange::tr("Se muestra una noche de %n caramelo(s).", nullptr, result.length);
    if (game == Game::Tower)
        return Exchange::tr("Se muestra una carrera de %1.").arg(clockText(result.length));
    return result.end == packs::RunResult::End::Won
               ? Exchange::tr("Se muestra una partida ganada en %n turno(s).", nullptr, result.length)
               : Exchange::tr("Se muestra una captura en el turno %1.").arg(result.length);
}

} // namespace

Exchange::Exchange(Workspace& workspace, PackDesk& packs) : m_workspace(workspace), m_packs(packs)
{
    connect(&workspace, &Workspace::runArrived, this, &Exchange::showRun);
}

void Exchange::copyCode(Tab& tab)
{
    const Document& document = tab.document();
    std::optional<Replay> proof =
        !document.isPack() && tab.proof && packs::isPlayedOn(*tab.proof, document.level()) ? tab.proof
                                                                                           : std::nullopt;
    if (proof) // Its texts may have been written since.
        setInfoOfLevel(*proof, infoOf(document.level()));

    const auto encode = [work = document.work(), proof] {
        const Pack* pack = std::get_if<Pack>(&work);
        return std::pair(proof ? files::shareCodeOf(*proof, true)
                               : files::shareCodeOf(files::contentOf(work)),
                         pack ? packs::flawsOf(*pack) : QStringList());
    };
    m_workspace.fileJobs().add(
        encode, [this, isProved = proof.has_value()](const std::pair<QString, QStringList>& result) {
            const auto& [code, flaws] = result;
            QGuiApplication::clipboard()->setText(code);
            if (!flaws.isEmpty())
                emit m_workspace.remarked(flaws.join('\n'));
            if (Tab* current = m_workspace.current())
                current->editor().canvas().announce(
                    isProved ? tr("Código copiado, con tu partida ganada como prueba.")
                             : tr("Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V."));
        });
}

void Exchange::showPlayTest(Tab& tab, const Replay& run, bool hadHeadStart)
{
    m_workspace.setCurrentWidget(&tab);
    tab.editor().scene().showPlayed(tab.editor().trailsOf(run));
    tab.editor().reviewPlayTest(run);
    if (!hadHeadStart && packs::resultOf(run).end == packs::RunResult::End::Won)
        tab.proof = run;
}

void Exchange::showRun(const Replay& run)
{
    Tab* tab = tabPlayedBy(run);
    if (!tab)
        tab = m_workspace.add(*levelOf(run));
    m_workspace.setCurrentWidget(tab);
    tab->editor().scene().addPlayed(tab->editor().trailsOf(run));
    QCoreApplication::sendPostedEvents(nullptr,
                                       QEvent::LayoutRequest); // A new canvas has no size until then.
    tab->editor().canvas().announce(describeRun(packs::resultOf(run), gameOf(run)));
}

Tab* Exchange::tabPlayedBy(const Replay& run)
{
    std::vector<Tab*> tabs = m_workspace.tabs();
    std::stable_partition(tabs.begin(), tabs.end(), [](Tab* tab) { return !tab->document().isPack(); });
    for (Tab* tab : tabs) {
        if (!tab->document().isPack()) {
            if (packs::isPlayedOn(run, tab->document().level()))
                return tab;
            continue;
        }
        const Pack& pack = tab->document().as<Pack>();
        for (int index = 0; index < pack.size(); ++index)
            if (packs::isPlayedOn(run, pack.entries[index].level()))
                return &m_packs.openLevel(*tab, index);
    }
    return nullptr;
}

} // namespace puertas::editor
