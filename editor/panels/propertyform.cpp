#include "editor/panels/propertyform.h"

#include "editor/panels/labels.h"
#include "model/core/cut.h"
#include "resources/speech/announce.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTextCursor>
#include <QTimer>

namespace puertas::editor {
namespace {

/// What does not fit is taken from before the caret, where it has just been typed or pasted.
QString typedWithin(int longest, const QString& text, int caret)
{
    const QString tail = cutTo(text.mid(caret), longest);
    return cutTo(text.left(caret), longest - tail.toUcs4().size()) + tail;
}

} // namespace

template <typename Value>
auto PropertyForm::writerOf(const Property<Value>& property)
{
    return [this, write = property.write](const Value& value) {
        write(value);
        refresh(); // The value may have been refused or adjusted.
    };
}

PropertyForm::PropertyForm(Document& document) : m_document(document)
{
    setObjectName("properties");
    (new QVBoxLayout(this))->addStretch();
    addSection({});
    connect(&document, &Document::selectionChanged, this, &PropertyForm::refresh);
    bindText(this, [this] { refresh(); });
}

void PropertyForm::addSection(const Text& title, const std::function<bool()>& applies)
{
    auto* box = new QWidget(this);
    auto* rows = new QFormLayout(box);
    rows->setContentsMargins({});
    rows->setVerticalSpacing(4);
    rows->setRowWrapPolicy(QFormLayout::WrapLongRows);
    rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    static_cast<QVBoxLayout*>(layout())->insertWidget(int(m_sections.size()), box);
    box->setVisible(applies());
    m_sections.push_back({box, rows, applies});
    if (title) {
        QLabel* heading = makeHeading();
        rows->addRow(heading);
        keepFresh([heading, title] { heading->setText(title()); });
    }
}

QLineEdit* PropertyForm::addText(const Property<QString>& property, int longest)
{
    auto* edit = new QLineEdit;
    addRow(property.name, property.label, edit);
    connect(edit, &QLineEdit::textEdited, this, [edit, longest, write = writerOf(property)] {
        write(typedWithin(longest, edit->text(), edit->cursorPosition()));
    });
    keepFresh([edit, read = property.read] {
        if (edit->text() != read()) // Setting it would send the caret to the end.
            edit->setText(read());
    });
    return edit;
}

QPlainTextEdit* PropertyForm::addParagraph(const Property<QString>& property)
{
    auto* edit = new QPlainTextEdit;
    edit->setTabChangesFocus(true);
    edit->setUndoRedoEnabled(false);
    edit->setFixedHeight(4 * edit->fontMetrics().lineSpacing());
    addRow(captionFor(property.name, property.label, edit));
    addRow(edit);
    connect(edit, &QPlainTextEdit::textChanged, this, [edit, write = writerOf(property)] {
        write(typedWithin(limits::textLength, edit->toPlainText(), edit->textCursor().position()));
    });
    keepFresh([edit, read = property.read] {
        if (edit->toPlainText() == read())
            return;
        const QSignalBlocker quiet(edit);
        edit->setPlainText(read());
        edit->moveCursor(QTextCursor::End);
    });
    return edit;
}

QSpinBox* PropertyForm::addNumber(const Property<int>& property, int lowest, int highest)
{
    auto* spin = new QSpinBox;
    spin->setRange(lowest, highest);
    spin->setKeyboardTracking(false); // Or typing a width of 20 would crop the level to 2 on the way.
    addRow(property.name, property.label, spin);
    connect(spin, &QSpinBox::valueChanged, this, writerOf(property));
    keepFresh([spin, read = property.read] {
        const QSignalBlocker quiet(spin);
        spin->setValue(read());
    });
    return spin;
}

void PropertyForm::addFlag(const Property<bool>& property)
{
    auto* box = new QCheckBox;
    box->setObjectName(property.name);
    bindText(box, &QCheckBox::setText, property.label);
    addRow(box);
    connect(box, &QCheckBox::clicked, this, writerOf(property));
    keepFresh([box, read = property.read] { box->setChecked(read()); });
}

void PropertyForm::addDropDown(const Property<int>& index, const std::vector<Text>& names)
{
    auto* combo = new QComboBox;
    speakChoicesOf(*combo);
    addRow(index.name, index.label, combo);
    for (const Text& name : names)
        combo->addItem(name());
    bindText(combo, [combo, names] {
        for (int row = 0; const Text& name : names)
            combo->setItemText(row++, name());
    });
    connect(combo, &QComboBox::activated, this, writerOf(index));
    keepFresh([combo, read = index.read] { combo->setCurrentIndex(read()); });
}

void PropertyForm::addButton(QAction* action)
{
    auto* button = new QPushButton(action->icon(), {});
    button->setObjectName(action->objectName() + "Button");
    bindText(button, [button, action] {
        button->setText(action->iconText());
        button->setToolTip(action->toolTip());
    });
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    addRow(button);
}

void PropertyForm::keepFresh(std::function<void()> show)
{
    if (m_sections.back().applies())
        show();
    m_sections.back().shows.push_back(std::move(show));
}

bool PropertyForm::eventFilter(QObject* watched, QEvent* event)
{
    // A field would take these for its own text. The document's history has its edits, and all the others.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
               key->keyCombination() == (Qt::CTRL | Qt::Key_Y);
    }
    // Scrolling the form must not edit whatever passes under the mouse.
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
        return false;
    event->ignore();
    return true;
}

Text PropertyForm::undoLabel(const Text& label)
{
    //: A step of the history. %1 is the name of a property, such as Ancho.
    return [label] { return tr("Cambiar «%1»").arg(label()); };
}

void PropertyForm::addRow(const QString& name, const Text& label, QWidget* control)
{
    m_sections.back().rows->addRow(captionFor(name, label, control), control);
}

void PropertyForm::addRow(QWidget* widget)
{
    m_sections.back().rows->addRow(widget);
}

QLabel* PropertyForm::captionFor(const QString& name, const Text& label, QWidget* control)
{
    auto* caption = new QLabel;
    caption->setBuddy(control);
    control->setObjectName(name);
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
    bindText(caption, &QLabel::setText, label);
    bindText(control, &QWidget::setAccessibleName, label);
    return caption;
}

void PropertyForm::refresh()
{
    for (const Section& section : m_sections) {
        const bool applies = section.applies();
        if (applies) {
            for (const auto& show : section.shows)
                show();
            if (section.box->isHidden())
                reveal(section.box);
        } else if (!section.box->isHidden()) {
            // Hiding a spin box commits what was typed in it, and what that was about is gone.
            for (QSpinBox* spin : section.box->findChildren<QSpinBox*>()) {
                const QSignalBlocker quiet(spin);
                spin->interpretText();
            }
            section.box->hide();
        }
    }
}

void PropertyForm::reveal(QWidget* box)
{
    box->show();
    // In a short dock it would appear out of sight. It has its place once the form is laid out again.
    QTimer::singleShot(0, box, [this, box] {
        if (auto* scroller =
                qobject_cast<QScrollArea*>(parentWidget() ? parentWidget()->parentWidget() : nullptr))
            scroller->verticalScrollBar()->setValue(box->y());
    });
}

void finishTyping()
{
    if (auto* spin = qobject_cast<QSpinBox*>(QApplication::focusWidget()))
        spin->interpretText();
}

} // namespace puertas::editor
