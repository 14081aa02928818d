#include "editor/pack/packreport.h"

#include "editor/pack/packscene.h"
#include "editor/panels/labels.h"
#include "resources/drawing/sprites.h"
#include "resources/language/packwording.h"

#include <QPainter>

namespace puertas::editor {
namespace {

/// One bar a level: its difficulty.
class Curve final : public QWidget {
public:
    Curve(const Document& document, const PackAnalysis& analysis) : m_document(document), m_analysis(analysis)
    {
        setObjectName("curve");
        setFixedHeight(7 * fontMetrics().height());
        bindText(this, &QWidget::setAccessibleName,
                 [] { return PackReport::tr("La dificultad, nivel por nivel"); });
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Pack& pack = m_document.as<Pack>();
        const auto judgementAt = [&](int index) -> const std::optional<packs::Judgement>& {
            return m_analysis.findingOf(pack.entries[index]).judgement;
        };

        QPainter painter(this);
        painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, accessibleName());
        const QRectF plot = rect().adjusted(0, fontMetrics().height() + 2, 0, 0);
        painter.fillRect(plot, palette().base());
        const std::vector<int> spikes = m_analysis.spikes();
        const qreal step = plot.width() / std::max(pack.size(), 8);
        for (int index = 0; index < pack.size(); ++index) {
            const std::optional<packs::Judgement>& judgement = judgementAt(index);
            const QRectF column(index * step, plot.top() + 2, std::max(1.0, step - 2), plot.height() - 2);
            if (m_document.selection() == Selection(EntryRef{index}))
                painter.fillRect(column, marks::highlight.lighter(130));
            if (judgement && judgement->difficulty) {
                const bool isSpike = std::ranges::count(spikes, index) > 0;
                const qreal share = std::max(qreal(*judgement->difficulty) / Difficulty::hardest, 0.03);
                painter.fillRect(column.adjusted(0, column.height() * (1 - share), 0, 0),
                                 isSpike ? QBrush(marks::error) : palette().highlight());
                if (isSpike)
                    sprites::draw(painter, marks::iconOfProblem(false),
                                  QRectF(column.center().x() - 6, column.top(), 12, 12));
            } else if (judgement && judgement->verdict != Verdict::Winnable) {
                painter.fillRect(column, QBrush(marks::error, Qt::BDiagPattern));
            }
        }
    }

private:
    const Document& m_document;
    const PackAnalysis& m_analysis;
};

} // namespace

PackReport::PackReport(Document& document, const PackAnalysis& analysis)
    : ReportPanel(document), m_document(document), m_analysis(analysis),
      m_notes(new SendingNotes(document, analysis)), m_curve(new Curve(document, analysis)),
      m_advice(makeParagraph("advice")), m_orderNote(makeParagraph("order")),
      //: A button that puts a pack's levels in the order that the editor proposes.
      m_reorder(makeButton(
          "reorder", [] { return tr("Ordenar así"); }, [this] { reorder(); }))
{
    addTitle([] { return tr("Antes de enviar"); });
    addControl(m_notes);
    addControl(m_curve);
    addControl(m_advice);
    addControl(m_orderNote);
    addControl(m_reorder);
    connect(&document, &Document::selectionChanged, this, &PackReport::refresh);
    connect(&document, &Document::changed, this, &PackReport::refresh);
    connect(&analysis, &PackAnalysis::found, this, &PackReport::refresh);
    bindText(this, [this] { refresh(); });
}

void PackReport::refresh()
{
    constexpr int mostListed = 6;
    const Pack& pack = m_document.as<Pack>();
    QStringList flaws;
    bool isPending = false;
    for (int index = 0; index < pack.size(); ++index) {
        const std::optional<packs::Judgement>& judgement =
            m_analysis.findingOf(pack.entries[index]).judgement;
        isPending = isPending || !judgement;
        if (judgement && judgement->verdict != Verdict::Winnable)
            flaws << aboutLevel(index, describe(*judgement, gameOf(pack.entries[index].level())));
    }

    m_curve->update();
    writeAdvice();
    proposeOrder();
    if (isPending)
        report("hint.png", tr("Revisando los niveles…"), flaws.mid(0, mostListed));
    else if (!flaws.isEmpty())
        //: A heading. %n counts a pack's levels that have errors or are not known to be winnable.
        report("problem-warning.png", tr("Hay %n nivel(es) para revisar", nullptr, int(flaws.size())),
               flaws.mid(0, mostListed));
    else
        //: All: the verdict on a pack. %n is its levels.
        report("pack.png",
               pack.size() == 0 ? tr("Todavía no hay niveles")
                                : tr("Todo se puede ganar: %n nivel(es)", nullptr, pack.size()),
               {});
}

void PackReport::proposeOrder()
{
    const Pack& pack = m_document.as<Pack>();
    const std::vector<std::optional<int>> difficulties = m_analysis.difficulties();
    m_order =
        std::ssize(difficulties) == pack.size() ? advice::betterOrderOf(pack, difficulties) : std::nullopt;
    writeOrHide(m_orderNote, m_order ? shortened(advice::describe(*m_order), 160) : QString());
    m_reorder->setVisible(m_order.has_value());
}

void PackReport::reorder()
{
    m_document.edit<Pack>([] { return tr("Ordenar los niveles"); },
                          [order = *m_order](Pack& pack) {
                              advice::reorder(pack, order);
                              return Selection();
                          });
}

void PackReport::writeAdvice()
{
    const Pack& pack = m_document.as<Pack>();
    std::vector<int> withIdleParts;
    for (int index = 0; index < pack.size(); ++index)
        if (const auto& judgement = m_analysis.findingOf(pack.entries[index]).judgement;
            judgement && judgement->idleParts > 0)
            withIdleParts.push_back(index);
    QStringList lines;
    if (const std::vector<int> spikes = m_analysis.spikes(); !spikes.empty())
        //: %1 is one level's number or a list, such as "3, 5 and 8"; their count picks the form.
        lines << tr("Mucho más difícil que sus vecinos: nivel(es) %1", nullptr, int(spikes.size()))
                     .arg(levelNumbers(spikes));
    //: %1 is one level's number or a list, such as "3, 5 and 8"; their count picks the form. Idle pieces
    //: make no difference to a level.
    if (!withIdleParts.empty())
        lines << tr("Con piezas que sobran: nivel(es) %1", nullptr, int(withIdleParts.size()))
                     .arg(levelNumbers(withIdleParts));
    QStringList emptyChapters;
    for (const Chapter& chapter : pack.chapters)
        if (pack.endOf(chapter) == chapter.start && !chapter.name.isEmpty())
            emptyChapters << chapter.name;
    //: %1 is a list of one or more chapters' names.
    if (!emptyChapters.isEmpty())
        lines << tr("Capítulos sin niveles: %1").arg(shortened(listOf(emptyChapters), 120));
    writeOrHide(m_advice, lines.join('\n'));
}

} // namespace puertas::editor
