#include "model/files/boardline.h"

#include "model/files/prose.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace puertas::files {
namespace {

using Kind = BoardStyle::Kind;
using Words = QList<QStringView>;

bool isRuled(QStringView line, BoardStyle style)
{
    const auto isStroke = [](QChar c) {
        return c == '-' || c == '=' || c == '+' || (c >= u'─' && c <= u'╿');
    };
    const auto isFiller = [&](QChar c) {
        return isStroke(c) || c.isSpace() || c == '|' || c == ':' || c == '_';
    };
    if (!std::ranges::all_of(line, isFiller))
        return false;
    return std::ranges::any_of(line, isStroke) || (!style.runsTogether() && line.contains(u"__"));
}

/// The line less its number. Nothing if it has none.
std::optional<QStringView> withoutRowNumber(QStringView line, BoardStyle style)
{
    static const QRegularExpression before(R"(^[\s|,;"]*[rfy]?\d+"?(?:[:)]|(?=[\s|,;\[])))",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression after(R"([\s|,;]\d+[\s|]*$)");
    const QString text = line.toString();
    const QRegularExpressionMatch first = before.match(text);
    qsizetype start = first.hasMatch() ? first.capturedEnd() : 0;
    const QRegularExpressionMatch last = after.match(text, start);
    if (!first.hasMatch() && !last.hasMatch())
        return std::nullopt;
    const qsizetype end = last.hasMatch() ? last.capturedStart() + (style.kind == Kind::Framed) : line.size();
    if (const qsizetype separator = line.indexOf(style.separator, start);
        first.hasMatch() && style.kind == Kind::Separated && separator >= 0)
        start = separator + 1;
    return line.sliced(std::min(start, end), end - std::min(start, end));
}

QStringView withoutFrame(QStringView line)
{
    const QStringView inner = line.trimmed();
    return inner.startsWith('|') ? inner.sliced(1).chopped(inner.size() > 1 && inner.endsWith('|')) : line;
}

Words spacedWords(QStringView line)
{
    const auto isGap = [](QChar c) { return c.isSpace(); };
    Words words;
    for (auto at = line.begin(); (at = std::find_if_not(at, line.end(), isGap)) != line.end();) {
        const auto end = std::find_if(at, line.end(), isGap);
        words << QStringView(at, end);
        at = end;
    }
    return words;
}

Words runTogetherWords(QStringView line, Kind kind)
{

    if (kind == Kind::Ragged)
        line = line.trimmed();
    Words words;
    for (qsizetype i = 0; i < line.size(); i += words.last().size()) {
        const bool isPair = line.sliced(i).startsWith(u"C4", Qt::CaseInsensitive) ||
                            (line[i].isHighSurrogate() && i + 1 < line.size());
        words << line.sliced(i, isPair ? 2 : 1);
    }
    return words;
}

/// What stands between or after the brackets is kept, so that it is refused instead of lost.
Words bracketedWords(QStringView line)
{
    Words words;
    for (bool isFirst = true; const QStringView part : line.split('[')) {
        const qsizetype end = std::exchange(isFirst, false) ? -1 : part.indexOf(']');
        if (end >= 0)
            words << part.first(end);
        if (!spacedWords(part.sliced(end + 1)).isEmpty() && part.sliced(end + 1).trimmed() != u",")
            words << part;
    }
    return line.contains('[') ? words : Words();
}

Words separatedWords(QStringView line, BoardStyle style)
{
    Words words;
    bool isQuoted = false;
    qsizetype start = 0;
    for (qsizetype i = 0; i <= line.size(); ++i) {
        if (i < line.size() && line[i] == '"')
            isQuoted = !isQuoted;
        else if (i == line.size() || (line[i] == style.separator && !isQuoted)) {
            words << line.sliced(start, i - start);
            start = i + 1;
        }
    }
    if (style.kind == Kind::Framed && words.size() > 1) {
        if (words.first().trimmed().isEmpty())
            words.removeFirst();
        if (words.last().trimmed().isEmpty())
            words.removeLast();
    }
    return words;
}

/// Programs print a row as a list: `[S, ., H]`.
QStringView withoutListBrackets(QStringView line)
{
    const QStringView list = line.trimmed();
    return list.lastIndexOf('[') == 0 && list.endsWith(']') ? list.sliced(1).chopped(1) : line;
}

Words wordsOf(QStringView line, BoardStyle style)
{
    switch (style.kind) {
    case Kind::Separated:
    case Kind::Framed: return separatedWords(withoutListBrackets(line), style);
    case Kind::Brackets: return bracketedWords(withoutFrame(line));
    case Kind::Spaced: return spacedWords(withoutFrame(withoutListBrackets(line)));
    case Kind::Aligned:
    case Kind::Ragged: break;
    }
    return runTogetherWords(withoutFrame(withoutListBrackets(line)), style.kind);
}

BoardLine::Token tokenFrom(QStringView word)
{
    word = word.trimmed();
    if (word.size() >= 2 && word.front() == word.back() && (word.front() == '"' || word.front() == '\''))
        word = word.sliced(1).chopped(1).trimmed();

    if (word.isEmpty() || word == u"_")
        return {word, snake::Piece::Floor};
    if (word.compare(u"C4", Qt::CaseInsensitive) == 0)
        return {word, snake::Piece::C4};
    if (word.size() > 1)
        return {word, std::nullopt};
    const QChar symbol = word.front().toUpper();
    return {word, symbol == 'G' ? snake::Piece::Guard : snake::pieceFromSymbol(symbol)};
}

} // namespace

BoardLine BoardLine::read(QStringView line, BoardStyle style)
{
    const QStringView trimmed = line.trimmed();
    if (trimmed.isEmpty() && (style.separator.isNull() || !line.contains(style.separator)))
        return {line, Role::Blank};
    if (trimmed.startsWith(u"```") || trimmed.startsWith(u"~~~"))
        return {line, Role::Fence};
    if (isRuled(line, style))
        return {line, Role::Rule};
    if (prose::isAxis(trimmed))
        return {line, Role::Axis};

    BoardLine row{line};
    const std::optional<QStringView> cells = style.isNumbered ? withoutRowNumber(line, style) : line;
    for (const QStringView word : cells ? wordsOf(*cells, style) : Words())
        row.tokens.push_back(tokenFrom(word));
    if (row.tokens.empty())
        row.tokens.push_back({trimmed, std::nullopt});
    return row;
}

int BoardLine::knownCells() const
{
    return int(std::ranges::count_if(tokens, [](const Token& token) { return token.piece.has_value(); }));
}

const BoardLine::Token* BoardLine::firstUnknown() const
{
    const auto found = std::ranges::find_if(tokens, [](const Token& token) { return !token.piece; });
    return found == tokens.end() ? nullptr : &*found;
}

} // namespace puertas::files
