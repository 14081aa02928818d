#include "editor/pack/languages/translationform.h"

#include "editor/panels/labels.h"
#include "model/core/cut.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace puertas::editor {

TranslationForm::TranslationForm(Document& document) : PropertyForm(document), m_document(document)
{
    setObjectName("translationForm");
    layout()->setContentsMargins({});
    addSection({}, [this] { return m_document.as<Pack>().translations.contains(m_translation.language); });

    QLabel* source = makeHeading("source");
    source->setTextInteractionFlags(Qt::TextSelectableByMouse);
    source->setMinimumWidth(1);
    addRow(source);
    keepFresh([this, source] { source->setText(m_translation.source.simplified()); });

    const auto read = [this](const Pack& pack) { return m_translation.in(pack).text; };
    const auto write = [this](Pack& pack, const QString& text) {
        Translations& translations = pack.translations[m_translation.language];
        if (text.isEmpty())
            translations.remove(m_translation.source);
        else
            translations[m_translation.source] = {cutTo(text, m_translation.longest)};
    };
    //: The field where the translation of one of a pack's texts is typed.
    setFocusProxy(addParagraph(computed<Pack>(
        "translation", [] { return tr("Traducción"); }, read, write)));
    addRow(makeButton(
        "approve", [] { return tr("Está bien: ir a la próxima pendiente (Ctrl+Enter)"); },
        [this] { approve(); }));
}

void TranslationForm::goTo(const std::optional<TranslationRef>& translation)
{
    m_translation = translation.value_or(TranslationRef());
    refresh();
}

void TranslationForm::approve()
{
    if (m_translation.in(m_document.as<Pack>()).needsReview)
        m_document.edit<Pack>(
            [] { return tr("Revisar una traducción"); },
            [this](Pack& pack) {
                pack.translations[m_translation.language][m_translation.source].needsReview = false;
            });
    emit finished();
}

bool TranslationForm::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !key->modifiers().testFlag(Qt::ControlModifier) ||
        (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter))
        return PropertyForm::eventFilter(watched, event);
    approve();
    return true;
}

} // namespace puertas::editor
