#include "editor/panels/page.h"

#include "resources/language/wording.h"

#include <QKeyEvent>

namespace puertas::editor {

Page::Page(Document& document) : m_document(document)
{
    connect(&document, &Document::selectionChanged, this, &Page::refreshIfShown); // An edit sends it too.
    bindText(this, [this] { refreshIfShown(); });
}

void Page::refreshIfShown()
{
    if (isVisible())
        refresh();
}

bool Page::event(QEvent* event)
{
    if (event->type() == QEvent::Show)
        refresh();
    if (event->type() != QEvent::ShortcutOverride)
        return QWidget::event(event);
    // These would act on the canvas, which is out of sight.
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isTyped =
        !key->text().isEmpty() && !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    event->setAccepted(isTyped || key->key() == Qt::Key_Delete || key->matches(QKeySequence::Cut) ||
                       key->matches(QKeySequence::Paste));
    return event->isAccepted();
}

} // namespace puertas::editor
