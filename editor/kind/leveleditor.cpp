#include "editor/kind/leveleditor.h"

#include "editor/panels/propertyform.h"

namespace puertas::editor {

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
