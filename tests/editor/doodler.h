#pragma once

#include "editor/snake/edits/mapedits.h"
#include "editor/tower/edits/completion.h"
#include "editor/tower/edits/flooredits.h"
#include "support/editorfixture.h"

#include <QCheckBox>
#include <QSpinBox>

namespace puertas::test {

/// Does at random whatever a tab's tools, commands and properties allow.
class Doodler {
public:
    Doodler(editor::Tab& tab, Seed seed) : m_document(tab.document()), m_editor(tab.editor()), m_random(seed)
    {
        if (!tab.isVisible())
            m_editor.canvas().resize(400, 400);
        m_editor.canvas().grab(); // Lays it out.
    }

    void doSomething()
    {
        const int dice = m_random.below(100);
        if (dice < 55)
            gesture();
        else if (dice < 70)
            command();
        else if (dice < 85)
            useSelection();
        else if (dice < 95)
            changeProperty();
        else
            m_document.history().undo();
    }

private:
    QPoint anyPoint() { return {m_random.below(380), m_random.below(380)}; }

    void gesture()
    {
        m_editor.palette().setCurrentRow(m_random.below(m_editor.palette().count()));
        m_random.pick(m_editor.tools())->trigger();
        QWidget* view = m_editor.canvas().viewport();
        const Qt::MouseButton button = m_random.chance(10) ? Qt::RightButton : Qt::LeftButton;
        QPoint point = anyPoint();
        QTest::mousePress(view, button, {}, point);
        for (int moves = m_random.below(3); moves > 0; --moves) {
            QTest::mouseMove(view, point = anyPoint());
            if (m_random.chance(3))
                m_document.history().undo();
        }
        QTest::mouseRelease(view, button, {}, point);
    }

    /// The commands that open a dialog or draw a fresh seed are stood in for by their edits.
    void command()
    {
        QAction* action = m_random.pick(m_editor.commands());
        const auto edit = [this]<typename Kind>(void (*change)(Kind&, Random&)) {
            m_document.edit<Kind>(verbatim({}), [&](Kind& level) {
                change(level, m_random);
                return editor::Selection();
            });
        };
        if (action->objectName() == "resize")
            edit(+[](snake::Map& map, Random& random) {
                editor::resize(map, {random.below(2), 0, 0, random.below(2)});
            });
        else if (action->objectName() == "complete")
            edit(+[](tower::Tower& tower, Random& random) { editor::complete(tower, random.seed()); });
        else if (action->objectName() != "dealAgain")
            action->trigger();
    }

    void useSelection()
    {
        if (m_clip && m_random.chance(40))
            m_editor.paste(*m_clip);
        if (!m_document.hasSelection())
            return;
        m_clip = m_editor.copy();
        if (m_random.chance(50))
            m_editor.duplicate();
        else
            m_editor.removeSelection();
    }

    void changeProperty()
    {
        QWidget& form = m_editor.properties();
        if (QSpinBox* spin = m_random.pick(form.findChildren<QSpinBox*>()); spin->isVisibleTo(&form))
            spin->setValue(m_random.between(1, 14));
        const QList<QCheckBox*> boxes = form.findChildren<QCheckBox*>();
        if (QCheckBox* box = boxes.isEmpty() ? nullptr : m_random.pick(boxes); box && box->isVisibleTo(&form))
            box->click();
        QTest::keyClick(form.findChild<QLineEdit*>("author"), char('a' + m_random.below(26)));
    }

    editor::Document& m_document;
    editor::LevelEditor& m_editor;
    Random m_random;
    std::unique_ptr<QMimeData> m_clip;
};

} // namespace puertas::test
