#include "editor/panels/reportpanel.h"

#include "editor/canvas/marks.h"
#include "editor/panels/labels.h"
#include "resources/drawing/sprites.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace puertas::editor {
namespace {

constexpr QSize verdictIconSize(22, 22);

} // namespace

ProblemList::ProblemList(const Document& document, QWidget* parent)
    : QListWidget(parent), m_document(document)
{
    setObjectName("problems");
    setWordWrap(true);
    setSpacing(2);
    setIconSize({18, 18});
    setResizeMode(Adjust);
    setTextElideMode(Qt::ElideNone);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    //: What a screen reader calls the list of a level's errors and warnings.
    bindText(this, &QWidget::setAccessibleName, [] { return tr("Problemas"); });
    bindText(this, [this] { fill(); });
    connect(&document, &Document::changed, this, [this] {
        if (m_document.problems() != m_listed)
            fill();
    });
    connect(this, &QListWidget::itemClicked, this, &ProblemList::choose);
    connect(this, &QListWidget::itemActivated, this, &ProblemList::choose);
}

void ProblemList::fill()
{
    constexpr int mostListed = 60; // Wrapping thousands of rows would stall every edit.
    m_listed = m_document.problems();
    clear();
    for (const Problem& problem : m_listed) {
        if (count() == mostListed) {
            //: Ends a list of errors and warnings that was cut short. %n is how many are left out.
            addItem(tr("Hay %n problema(s) más.", nullptr, int(m_listed.size()) - mostListed));
            break;
        }
        addItem(
            new QListWidgetItem(sprites::icon(marks::iconOfProblem(problem.isError())), describe(problem)));
    }
    setHidden(m_listed.empty());
}

void ProblemList::choose(const QListWidgetItem* item)
{
    emit placeChosen(m_listed[row(item)].place);
}

ReportPanel::ReportPanel(const Document& document)
    : m_findings(new QWidget(this)), m_column(new QVBoxLayout(m_findings)), m_icon(new QLabel),
      m_headline(makeHeading("verdict")), m_details(makeParagraph("details"))
{
    m_icon->setFixedSize(verdictIconSize);
    auto* top = new QHBoxLayout;
    top->addWidget(m_icon);
    top->addWidget(m_headline, 1);
    m_column->setSpacing(4);
    m_column->addLayout(top);
    m_column->addWidget(m_details);
    m_column->addStretch();

    auto* problems = new ProblemList(document, this);
    connect(problems, &ProblemList::placeChosen, this, &ReportPanel::placeChosen);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_findings);
    whole->addWidget(problems);

    const auto follow = [this, &document] { m_findings->setHidden(hasErrors(document.problems())); };
    connect(&document, &Document::changed, this, follow);
    follow();
}

void ReportPanel::addTitle(const Text& title)
{
    QLabel* heading = makeHeading({}, 1.2);
    bindText(heading, &QLabel::setText, title);
    m_column->insertWidget(0, heading);
}

void ReportPanel::report(const QString& sprite, const QString& headline, const QStringList& details)
{
    m_icon->setPixmap(sprites::icon(sprite).pixmap(verdictIconSize, devicePixelRatio()));
    m_headline->setText(headline);
    writeOrHide(m_details, details.join('\n'));
}

QCheckBox* ReportPanel::addSwitch(const QString& name, const Text& text, bool isOn)
{
    QCheckBox* box = makeSwitch(name, text, isOn);
    addControl(box);
    return box;
}

void ReportPanel::addControl(QWidget* control)
{
    m_column->insertWidget(m_column->count() - 1, control);
}

} // namespace puertas::editor
