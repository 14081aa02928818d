#include "editor/window/startpage.h"

#include "editor/panels/labels.h"
#include "editor/storage/lastrun.h"
#include "editor/window/filemenu.h"
#include "resources/drawing/sprites.h"

#include <QBoxLayout>
#include <QDir>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace puertas::editor {
namespace {

QToolButton* makeCard(QAction* action)
{
    auto* card = new QToolButton;
    card->setObjectName(action->objectName() + "Card");
    card->setIcon(action->icon());
    card->setIconSize({112, 112});
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    card->setMinimumHeight(160);
    bindText(card, [card, action] {
        card->setText(action->iconText());
        card->setToolTip(action->toolTip());
    });
    QObject::connect(card, &QToolButton::clicked, action, &QAction::trigger);
    return card;
}

QPushButton* makeStartButton(QAction* action)
{
    auto* button = new QPushButton;
    button->setObjectName(action->objectName() + "Button");
    bindText(button, &QPushButton::setText, [action] { return action->iconText(); });
    if (QMenu* menu = QMenu::menuInAction(action))
        button->setMenu(menu);
    else
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

StartPage::StartPage(const FileMenu& menu) : m_recent(new QListWidget)
{
    setObjectName("startPage");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // Or it would ask for room beside the docks.
    QLabel* title = makeHeading({}, 1.8);
    QLabel* lead = makeParagraph();
    QLabel* recent = makeHeading();
    m_recentHeading = recent;
    bindText(title, &QLabel::setText, [] { return tr("Armá tu propio nivel"); });
    bindText(lead, &QLabel::setText, [] {
        return tr(
            "Dibujalo y apretá F5 para jugarlo. También podés pegar acá un código o un tablero de texto.");
    });
    //: A heading over the recently opened files, on the start page.
    bindText(recent, &QLabel::setText, [] { return tr("Recientes"); });
    bindText(m_recent, &QWidget::setAccessibleName, [] { return tr("Recientes"); });
    m_recent->setObjectName("recentFiles");
    m_recent->setMaximumHeight(160);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_recent, signal, this, [this](const QListWidgetItem* item) {
            emit fileChosen(item->data(Qt::UserRole).toString());
        });

    const FileMenu::Beginnings& ways = menu.beginnings();
    auto* cards = new QHBoxLayout;
    for (QAction* blank : ways.blanks)
        cards->addWidget(makeCard(blank));
    auto* buttons = new QHBoxLayout;
    for (QAction* action : {ways.example, ways.generated, ways.builtIn, ways.open})
        buttons->addWidget(makeStartButton(action));

    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addStretch(2);
    column->addWidget(title);
    column->addWidget(lead);
    column->addLayout(cards);
    column->addLayout(buttons);
    column->addWidget(recent);
    column->addWidget(m_recent);
    column->addStretch(3);
    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column, 5);
    row->addStretch(1);
    setFocusProxy(cards->itemAt(0)->widget());
}

void StartPage::showEvent(QShowEvent*)
{
    m_recent->clear();
    for (const QString& path : lastrun::recentFiles()) {
        auto* item =
            new QListWidgetItem(sprites::icon("action-open.png"), QFileInfo(path).fileName(), m_recent);
        item->setToolTip(plainTip(QDir::toNativeSeparators(path)));
        item->setData(Qt::UserRole, path);
    }
    m_recentHeading->setVisible(m_recent->count() > 0);
    m_recent->setVisible(m_recent->count() > 0);
}

} // namespace puertas::editor
