#include "editor/window/exchange.h"

#include "editor/panels/noticebar.h"
#include "editor/panels/propertyform.h"
#include "model/files/content.h"
#include "model/files/sharecode.h"
#include "model/packs/collection.h"
#include "model/packs/judging.h"
#include "resources/dialogs/longcode.h"
#include "resources/language/racewording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPointer>

namespace puertas::editor {
namespace {

QString describeRun(packs::RunResult result, Game game)
{
    if (result.end == packs::RunResult::End::Unfinished)
        return Exchange::tr("Se muestra una partida sin terminar.");
    //: Said on opening a replay of a Halloween street. %n is the candy collected in it.
    if (game == Game::Halloween)
        return Exchange::tr("Se muestra una noche de %n caramelo(s).", nullptr, result.length);
    //: Said on opening a replay of a tower. %1 is the race's time, such as 0:42.5.
    if (game == Game::Tower)
        return Exchange::tr("Se muestra una carrera de %1.").arg(clockText(result.length));
    //: All: a pasted run is drawn on the map. %n is its turns, and %1 the turn in which it ends.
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
    const std::optional<files::SharedRun> proof =
        !document.isPack() && tab.proof ? files::runOn(document.level(), *tab.proof, true) : std::nullopt;
    const auto encode = [work = document.work(), proof] {
        const Pack* pack = std::get_if<Pack>(&work);
        return std::pair(proof ? files::shareCodeOf(*proof) : files::shareCodeOf(files::contentOf(work)),
                         pack ? packs::send(*pack) : QStringList());
    };
    const auto deliver = [this, tab = QPointer(&tab),
                          isProved = proof.has_value()](const std::pair<QString, QStringList>& result) {
        const auto& [code, flaws] = result;
        QGuiApplication::clipboard()->setText(code);
        if (!flaws.isEmpty())
            emit m_workspace.remarked(flaws.join('\n'));
        if (tab && code.size() > files::longestChatMessage)
            offerFile(*tab, code);
        else if (tab)
            tab->editor().canvas().announce(
                isProved ? tr("Código copiado, con tu partida ganada como prueba.")
                         : tr("Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V."));
    };
    m_workspace.fileJobs().add(encode, deliver);
}

void Exchange::offerFile(Tab& tab, const QString& code)
{
    const auto save = [this, &tab, code] {
        if (const Result<QString> advice = saveToSend(&tab, code); !advice)
            emit m_workspace.failed(advice.failure().message);
        else if (!advice->isEmpty())
            tab.editor().canvas().announce(*advice);
    };
    tab.codeNotice().ask([code] { return longCodeText(code); },
                         {{"saveFile", [] { return tr("Guardar un archivo…"); }, save},
                          {"keepCode", [] { return tr("Usar el código"); }}});
}

void Exchange::showPlayTest(Tab& tab, const Replay& run, bool isBorrowed)
{
    m_workspace.setCurrentWidget(&tab);
    tab.editor().scene().showPlayed(tab.editor().trailsOf(run));
    tab.editor().reviewPlayTest(run);
    if (!isBorrowed && packs::resultOf(run).end == packs::RunResult::End::Won)
        tab.proof = run;
}

void Exchange::showRun(const files::SharedRun& shared)
{
    const Replay& run = shared.replay;
    Tab* tab = tabPlayedBy(run);
    if (!tab)
        tab = m_workspace.add(shared.level);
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
            if (files::runOn(tab->document().level(), run))
                return tab;
            continue;
        }
        const Pack& pack = tab->document().as<Pack>();
        for (int index = 0; index < pack.size(); ++index)
            if (files::runOn(pack.entries[index].level(), run))
                return &m_packs.openLevel(*tab, index);
    }
    return nullptr;
}

} // namespace puertas::editor
