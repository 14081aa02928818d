#pragma once

#include <QTextBoundaryFinder>

namespace puertas {

/// As much of a text's start as has at most that many code points, which is how the limits count. It never
/// ends within what a reader takes for one character, such as a flag or a letter with its accent.
inline QString cutTo(const QString& text, qsizetype longest)
{
    qsizetype end = 0;
    for (; longest > 0 && end < text.size(); --longest)
        end += text[end].isHighSurrogate() ? 2 : 1;
    if (end >= text.size())
        return text;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text.left(end + 2));
    characters.setPosition(end);
    return text.left(characters.isAtBoundary() ? end : characters.toPreviousBoundary());
}

} // namespace puertas
