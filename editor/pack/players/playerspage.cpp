#include "editor/pack/players/playerspage.h"

#include "editor/pack/players/heatview.h"
#include "editor/panels/labels.h"
#include "resources/language/reportwording.h"
#include "resources/speech/announce.h"
#include "resources/speech/quietlist.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeWidget>

namespace puertas::editor {

PlayersPage::PlayersPage(Document& document, const PackFeedback& feedback, DifficultyOf difficultyOf)
    : Page(document), m_feedback(feedback), m_difficultyOf(std::move(difficultyOf)), m_levels(new QComboBox),
      m_summary(makeParagraph("feedbackSummary")), m_heat(new HeatView), m_table(new QTreeWidget),
      m_watch(makeButton(
          "watchRun", [] { return tr("Ver su partida"); }, [this] { watch(); })),
      //: A button that removes the results sent in by the one selected player.
      m_forget(makeButton(
          "forgetReport", [] { return tr("Quitar su informe"); },
          [this] { emit forgetChosen(showing()->player); })),
      m_findings(new QWidget)
{
    m_levels->setObjectName("feedbackLevel");
    m_levels->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    speakChoicesOf(*m_levels);
    bindText(m_levels, &QWidget::setAccessibleName, [] { return tr("Nivel"); });
    connect(m_levels, &QComboBox::activated, this, [this](int index) {
        this->document().select(EntryRef{index});
        refresh();
    });

    m_table->setObjectName("players");
    m_table->setRootIsDecorated(false);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    bindText(m_table, [this] {
        m_table->setAccessibleName(tr("Jugadores"));
        //: All: a column's heading: who sent a report, and how they did at a level.
        m_table->setHeaderLabels(QStringList{tr("Jugador"), tr("Resultado")} + effortHeadings());
    });
    connect(m_table, &QTreeWidget::currentItemChanged, this, &PlayersPage::followRow);
    connect(m_table, &QTreeWidget::itemActivated, this, &PlayersPage::watch);
    connect(&feedback, &PackFeedback::changed, this, &PlayersPage::refreshIfShown);

    QLabel* legend = makeParagraph();
    bindText(legend, &QLabel::setText,
             [] { return tr("Círculos rojos: dónde perdieron. Cuadrados azules: dónde abandonaron."); });
    auto* commands = new QHBoxLayout;
    commands->addWidget(legend, 1);
    commands->addWidget(m_watch);
    commands->addWidget(m_forget);
    auto* findings = new QVBoxLayout(m_findings);
    findings->setContentsMargins({});
    findings->addWidget(m_heat, 5);
    findings->addLayout(commands);
    findings->addWidget(m_table, 3);

    auto* top = new QHBoxLayout;
    top->addWidget(m_levels, 1);
    QPushButton* paste = makeButton(
        "pasteReports", [] { return tr("Pegar informes"); }, [this] { emit pasteChosen(); });
    top->addWidget(paste);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_summary);
    column->addWidget(m_findings, 1);
    column->addStretch();
    setFocusProxy(m_levels);
}

void PlayersPage::follow(const Level* level)
{
    if (entry() && entry()->shared.get() == level)
        refreshIfShown();
}

bool PlayersPage::event(QEvent* event)
{
    const bool isPaste = event->type() == QEvent::ShortcutOverride &&
                         static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste);
    return !isPaste && Page::event(event);
}

const PackEntry* PlayersPage::entry() const
{
    const Pack& pack = document().as<Pack>();
    const EntryRef* selected = document().selected<EntryRef>();
    return pack.entries.empty() ? nullptr : &pack.entries[selected ? selected->index : 0];
}

const packs::Showing* PlayersPage::showing() const
{
    const packs::LevelFeedback* feedback = entry() ? m_feedback.of(*entry()) : nullptr;
    const int row = m_table->currentIndex().row();
    return feedback && row >= 0 && row < std::ssize(feedback->showings) ? &feedback->showings[row] : nullptr;
}

void PlayersPage::listLevels()
{
    m_levels->clear();
    for (const PackEntry& each : document().as<Pack>().entries) {
        const packs::LevelFeedback* feedback = m_feedback.of(each);
        m_levels->addItem(
            QString("%1. %2").arg(m_levels->count() + 1).arg(shortened(infoOf(each.level()).name, 40)) +
            (feedback ? " — " + tallyOf(*feedback) : QString()));
        if (&each == entry())
            m_levels->setCurrentIndex(m_levels->count() - 1);
    }
}

void PlayersPage::refresh()
{
    listLevels();
    const packs::LevelFeedback* feedback = entry() ? m_feedback.of(*entry()) : nullptr;
    m_findings->setVisible(!m_feedback.reports().empty());
    m_summary->setText(
        feedback ? summaryOf(*feedback, m_difficultyOf(*entry()))
        : m_feedback.reports().empty()
            ? tr("Todavía no hay informes. Exportá el paquete como página web o mandalo como archivo, y pedile a quienes lo jueguen que usen «Enviar mi progreso». Después copiá el chat entero y pegalo acá, o abrí los archivos que te manden.")
            : QString());
    m_heat->display(entry() ? entry()->shared : nullptr, feedback ? feedback->usual : Effort());

    const int row = m_table->currentIndex().row();
    m_table->clear();
    for (const packs::Showing& each : feedback ? feedback->showings : std::vector<packs::Showing>())
        new QTreeWidgetItem(
            m_table, QStringList{nameOfPlayer(each.playerName), describe(each, gameOf(entry()->level()))} +
                         figuresOf(each.effort));
    m_table->setCurrentItem(
        m_table->topLevelItem(std::max(0, std::min(row, m_table->topLevelItemCount() - 1))));
    followRow();
}

void PlayersPage::followRow()
{
    m_watch->setEnabled(showing() && showing()->outcome == packs::Showing::Outcome::Won);
    m_forget->setEnabled(showing());
}

void PlayersPage::watch()
{
    if (showing() && showing()->outcome == packs::Showing::Outcome::Won)
        emit watchChosen(showing()->effort.best->on(entry()->level()));
}

} // namespace puertas::editor
