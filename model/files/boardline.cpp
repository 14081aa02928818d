#include "model/files/boardline.h"

namespace puertas::files {
namespace {

using Kind = BoardStyle::Kind;
using Words = QList<QStringView>;

bool isAxisNumber(QStringView word)
{
    if (word.endsWith(':') || word.endsWith(')'))
        word.chop(1);
    return !word.isEmpty() && std::ranges::all_of(word, [](QChar c) { return c.isDigit(); });
}

Words withoutAxisNumbers(Words words)
{
    if (!words.isEmpty() && isAxisNumber(words.first().trimmed()))
        words.removeFirst();
    if (!words.isEmpty() && isAxisNumber(words.last().trimmed()))
        words.removeLast();
    return words;
}

bool isRuled(QStringView line, Kind kind)
{
    const auto isStroke = [](QChar c) {
        return c == '-' || c == '=' || c == '+' || (c >= u'─' && c <= u'╿');
    };
    const auto isFiller = [&](QChar c) {
        return isStroke(c) || c.isSpace() || c == '|' || c == ':' || c == '_';
    };
    if (!std::ranges::all_of(line, isFiller))
        return false;
    return std::ranges::any_of(line, isStroke) || (kind != Kind::RunTogether && line.contains(u"__"));
}

Words spacedWords(QStringView line)
{
    const auto isGap = [](QChar c) { return c.isSpace() || c == '|'; };
    Words words;
    for (auto at = line.begin(); (at = std::find_if_not(at, line.end(), isGap)) != line.end();) {
        const auto end = std::find_if(at, line.end(), isGap);
        words << QStringView(at, end);
        at = end;
    }
    return withoutAxisNumbers(words);
}

Words runTogetherWords(QStringView line)
{
    Words words;
    for (const QStringView run : spacedWords(line)) {
        if (!words.isEmpty())
            words << u" "; // A gap is no cell in this style.
        for (qsizetype i = 0; i < run.size(); i += words.last().size())
            words << run.sliced(i, run.sliced(i).startsWith(u"C4", Qt::CaseInsensitive) ? 2 : 1);
    }
    return withoutAxisNumbers(words);
}

Words bracketedWords(QStringView line)
{
    Words words;
    for (const QStringView part : line.split('[').mid(1))
        words << part.left(part.indexOf(']'));
    return withoutAxisNumbers(words);
}

Words separatedWords(QStringView line, BoardStyle style)
{
    Words words = line.split(style.separator);
    if (words.size() == 1)
        return {};
    if (style.kind == Kind::Framed) {
        const auto isOutsideFrame = [](QStringView word) {
            return word.trimmed().isEmpty() || isAxisNumber(word.trimmed());
        };
        if (isOutsideFrame(words.first()))
            words.removeFirst();
        if (isOutsideFrame(words.last()))
            words.removeLast();
    }
    return withoutAxisNumbers(words);
}

BoardLine::Token tokenFrom(QStringView word, Kind kind)
{
    if (kind != Kind::RunTogether)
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

/// Programs print a row as a list: `[S, ., H]`.
QStringView withoutListBrackets(QStringView line)
{
    const QStringView list = line.trimmed();
    return list.lastIndexOf('[') == 0 && list.endsWith(']') ? list.sliced(1).chopped(1) : line;
}

Words wordsOf(QStringView line, BoardStyle style)
{
    if (style.kind != Kind::Brackets)
        line = withoutListBrackets(line);
    switch (style.kind) {
    case Kind::Separated:
    case Kind::Framed: return separatedWords(line, style);
    case Kind::Brackets: return bracketedWords(line);
    case Kind::Spaced: return spacedWords(line);
    case Kind::RunTogether: break;
    }
    return runTogetherWords(line);
}

} // namespace

BoardLine BoardLine::read(QStringView line, BoardStyle style)
{
    BoardLine row;
    if (line.trimmed().startsWith(u"```") || line.trimmed().startsWith(u"~~~") || isRuled(line, style.kind))
        return row;
    for (const QStringView word : wordsOf(line, style))
        row.tokens.push_back(tokenFrom(word, style.kind));
    // A line without the style's separators is prose, whatever it spells.
    if (row.tokens.empty() && !line.trimmed().isEmpty())
        row.tokens.push_back({line.trimmed(), std::nullopt});
    return row;
}

int BoardLine::knownCells() const
{
    return int(std::ranges::count_if(tokens, [](const Token& token) { return token.piece.has_value(); }));
}

int BoardLine::mostCellsTogether() const
{
    int most = 0;
    int together = 0;
    for (const Token& token : tokens) {
        together = token.piece ? together + 1 : 0;
        most = std::max(most, together);
    }
    return most;
}

} // namespace puertas::files
