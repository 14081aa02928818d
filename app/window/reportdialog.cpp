#include "app/window/reportdialog.h"

#include "app/widgets/layouts.h"
#include "model/core/tr.h"
#include "model/files/reportjson.h"
#include "model/files/sharecode.h"
#include "resources/dialogs/longcode.h"
#include "resources/language/reportwording.h"
#include "resources/language/wording.h"
#include "resources/speech/announce.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace puertas {

ReportDialog::ReportDialog(const CampaignPtr& campaign, Diary& diary, QWidget* parent)
    : QDialog(parent), m_report(diary.reportOn(*campaign)), m_packName(campaign->name()),
      m_name(new QLineEdit), m_outcome(new QLabel)
{
    const bool hasPlayed = !m_report.efforts.empty();
    auto* about = new QLabel;
    for (QLabel* label : {about, m_outcome}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    m_outcome->setObjectName("outcome");
    m_name->setObjectName("playerName");
    m_name->setMaxLength(Report::longestName);
    auto* caption = new QLabel;
    caption->setBuddy(m_name);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    const auto offer = [&](const char* name, const Text& text, void (ReportDialog::*run)()) {
        QPushButton* button = buttons->addButton(text(), QDialogButtonBox::ActionRole);
        bindText(button, &QPushButton::setText, text);
        button->setObjectName(name);
        button->setEnabled(hasPlayed);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    QPushButton* first = offer(
        "copyReport", [] { return Tr::tr("Copiar el código"); }, &ReportDialog::copy);
    offer(
        "saveReport", [] { return Tr::tr("Guardar un archivo…"); }, &ReportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    bindText(this, [this, about, caption, hasPlayed] {
        setWindowTitle(Tr::tr("Enviar mi progreso"));
        about->setText(
            hasPlayed
                ? Tr::tr(
                      "Le cuenta cómo te fue a quien hizo el juego. Lleva lo de la tabla, dónde perdiste o abandonaste, tus mejores jugadas, la fecha y un número al azar. No sale nada si no lo mandás vos.")
                : Tr::tr("Todavía no jugaste ningún nivel."));
        caption->setText(Tr::tr("Tu nombre, si querés"));
    });
    setLayout(
        column({about, {createTable(campaign, diary), 1}, row({caption, {m_name, 1}}), m_outcome, buttons}));
    layout()->setContentsMargins(12, 12, 12, 12);
    first->setDefault(true);
    m_name->setFocus();
    resize(860, 440);
}

QWidget* ReportDialog::createTable(const CampaignPtr& campaign, Diary& diary) const
{
    auto* table = new QTreeWidget;
    table->setObjectName("reportTable");
    table->setRootIsDecorated(false);
    bindText(table, [table] {
        table->setAccessibleName(Tr::tr("Enviar mi progreso"));
        //: All: a column's heading: a level's name, and the player's best result at it.
        table->setHeaderLabels(QStringList{Tr::tr("Nivel")} + effortHeadings() << Tr::tr("Mejor partida"));
    });
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const auto& [index, effort] : m_report.efforts) {
        const CampaignLevel level{campaign, index};
        const int length = diary.pageOf(ownRecordKeyOf(level.entry().level())).bestLength;
        new QTreeWidgetItem(table, QStringList{level.name().simplified()} + figuresOf(effort)
                                       << (effort.best ? winText(level.game(), length) : "–"));
    }
    return table;
}

QString ReportDialog::code() const
{
    Report report = m_report;
    report.playerName = m_name->text().simplified();
    report.sent = QDateTime::currentDateTime();
    return files::shareCodeOf(report);
}

void ReportDialog::copy()
{
    const QString text = code();
    QGuiApplication::clipboard()->setText(text);
    tell(text.size() > files::longestChatMessage
             ? longCodeText(text)
             : Tr::tr("Código copiado. Pegalo en un mensaje para quien hizo el juego."));
}

void ReportDialog::save()
{
    //: The suggested file name of a player's progress report. %1 is the pack's name.
    const Result<QString> outcome = saveToSend(this, code(), Tr::tr("Informe de %1").arg(m_packName));
    tell(outcome ? *outcome : outcome.failure().message);
}

void ReportDialog::tell(const QString& line)
{
    m_outcome->setText(line);
    announce(*this, verbatim(line));
}

} // namespace puertas
