#include "editor/decoration/decorator.h"

#include "resources/drawing/decorating.h"

#include <QScopedValueRollback>

namespace puertas::editor {

Decorator::Decorator(Document& document) : m_document(document), m_inHand{{}, ornamentStemsOf({}).first()}
{
    connect(&document, &Document::changed, this, [this] {
        if (!m_isEditing)
            release();
    });
}

void Decorator::choose(const QString& picture)
{
    m_held.reset();
    m_inHand = {{}, picture, {}, m_inHand.size};
    emit changed();
}

void Decorator::hold(int index)
{
    m_held = index;
    m_inHand = infoOf(m_document.level()).decoration[index];
    emit changed();
    if (m_inHand.isSign() && m_inHand.words.isEmpty())
        emit wordsWanted();
}

void Decorator::release()
{
    if (m_held)
        choose(QString(m_inHand.picture));
}

void Decorator::setSize(int size)
{
    m_inHand.size = size;
    reshape([] { return tr("Cambiar el tamaño de un adorno"); }, "ornamentSize");
}

void Decorator::setWords(const QString& words)
{
    m_inHand.words = words;
    //: A step of the undo history: the words on a decorative signboard were edited.
    reshape([] { return tr("Escribir un cartel"); }, "signWords");
}

void Decorator::reshape(const Text& label, const QString& series)
{
    if (const std::optional<int> index = m_held) {
        const QScopedValueRollback editing(m_isEditing, true);
        m_document.edit<Level>(
            label, [&](Level& level) { infoOf(level).decoration[*index] = m_inHand; },
            series + QString::number(*index));
    }
    emit changed();
}

} // namespace puertas::editor
