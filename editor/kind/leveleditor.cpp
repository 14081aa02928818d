#include "editor/kind/leveleditor.h"

#include "editor/decoration/decoratetool.h"
#include "editor/decoration/decorationbar.h"
#include "editor/panels/propertyform.h"

#include <QBoxLayout>

namespace puertas::editor {

LevelEditor::LevelEditor(Document& document) : m_document(document)
{
    auto* column = new QVBoxLayout(&m_footer);
    column->setContentsMargins({});
    column->setSpacing(0);
}

void LevelEditor::wear(const Art& art)
{
    for (QWidget* widget : QWidgetList{&centre(), &m_footer, &m_palette, &report()})
        art.dress(*widget);
    scene().update();
    emit artChanged();
}

void LevelEditor::settle()
{
    finishTyping();
    scene().pointer().abandonGesture();
}

void LevelEditor::goTo(const Place& place)
{
    scene().goTo(place);
    m_document.select(selectionAt(place));
}

QAction* LevelEditor::addTool(const ActionSpec& spec, std::unique_ptr<Tool> tool)
{
    QAction* action = makeAction(this, spec, [this, chosen = tool.get()] {
        scene().pointer().setTool(chosen);
        canvas().setFocus();
    });
    action->setCheckable(true);
    m_tools[action] = std::move(tool);
    return m_toolActions.addAction(action);
}

void LevelEditor::addDecorateTool()
{
    auto* decorator = new Decorator(m_document);
    decorator->setParent(this);
    scene().addItem(new DecorationLayer(m_document, *decorator));
    auto* bar = new DecorationBar(m_document, *decorator);
    addToFooter(bar);
    bar->hide();
    //: A tool that puts ornaments and signs on a level.
    QAction* tool = addTool({"decorateTool", [] { return tr("&Decorar"); }, Qt::Key_O, "tool-decorate.png"},
                            std::make_unique<DecorateTool>(m_document, scene(), *decorator));
    connect(tool, &QAction::toggled, bar, &QWidget::setVisible);
    connect(tool, &QAction::toggled, decorator, &Decorator::release);
    connect(&scene(), &LevelScene::escaped, decorator, &Decorator::release);
    connect(this, &LevelEditor::artChanged, bar, &DecorationBar::listPictures);
}

void LevelEditor::addToFooter(QWidget* widget)
{
    m_footer.layout()->addWidget(widget);
}

void LevelEditor::use(QAction* tool)
{
    tool->setChecked(true);
    scene().pointer().setTool(m_tools.at(tool).get());
}

QAction* LevelEditor::addCommand(const ActionSpec& spec, std::function<void()> run)
{
    return m_commands.emplace_back(makeAction(this, spec, [this, run = std::move(run)] {
        settle();
        run();
    }));
}

QAction* LevelEditor::addToPalette(const QString& sprite, const Text& name, const Text& explanation)
{
    QAction* shortcut = m_palette.addEntry(sprite, name, explanation);
    canvas().addAction(shortcut);
    connect(shortcut, &QAction::triggered, &canvas(), qOverload<>(&QWidget::setFocus));
    return shortcut;
}

} // namespace puertas::editor
