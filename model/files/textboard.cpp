#include "model/files/textboard.h"

#include "model/core/cut.h"
#include "model/core/tr.h"
#include "model/files/gridjson.h"
#include "model/rules/core/limits.h"

#include <QRegularExpression>

#include <set>

// A text is read in three steps. Each line is split into cells and given a kind, by what it holds and not by
// where it is, so a damaged row is still a row. The rows are parted into boards. Each board loses its
// margins, and must then be a rectangle of symbols. A fault is thrown, as a Failure that names its line.
namespace puertas::files {
namespace {

using snake::Map;
using snake::Piece;

struct BoardLine {
    /// In the order of how far apart they set the rows on either side.
    enum Kind { Row, Rule, Blank, Label, Words, Fence };

    int number;
    QString text;
    QStringList cells = {};
    bool hasSideNote = false; ///< A number or a note has been taken off it.
    Kind kind = Row;
};
using BoardLines = QList<BoardLine>;

QRegularExpression anyCase(QString pattern)
{
    pattern.replace("SYMBOL", "(?:C4|[._#%*HPSMLCG])").replace("GAP", R"([\s|,;"]*+)");
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

std::optional<Piece> pieceIn(const QString& cell)
{
    if (cell.size() != 1)
        return cell.compare("C4", Qt::CaseInsensitive) == 0 ? std::optional(Piece::C4) : std::nullopt;
    const QChar symbol = cell.front().toUpper();
    return symbol == 'G' ? Piece::Guard : symbol == '_' ? Piece::Floor : snake::pieceFromSymbol(symbol);
}

bool isSymbol(const QString& cell)
{
    return pieceIn(cell).has_value();
}

/// A word has three letters and a vowel, which no symbol is. A legend's entry such as `L: (0,0)` does as
/// well.
bool hasWords(const QString& text)
{
    static const QRegularExpression words = anyCase(
        R"((?<!\p{L})(?<![^\s#*_][#*_]|[.%])(?!\p{L}*?(\p{L})\1\1)(?=\p{L}*?[^\P{L}b-df-hj-np-tv-xz]))"
        R"([\p{L}\x{FFFD}]{3}|(?<!\S)\S\d? ?[=:] *+(?:C4|\(\d))");
    return text.size() > 2 && text.contains(words);
}

/// Columns' labels that count up, an axis's name, a level's number, a date, or a line of markup.
bool isLabel(const QString& text)
{
    static const QRegularExpression label =
        anyCase(R"(^GAP(?:[xy](?: ?[/\\] ?[xy])?)?[\s↑→↓^>:-]*+GAP)"
                R"((?:\w?0GAP\w?1GAP(?:\w?2|$)|\w?1GAP\w?2GAP(?:\w?3|$)|aGAPbGAP(?:c|$))[\w\s|,;"→>]*+$)"
                R"(|^\s*+(?:y|[xy]?[↑→↓^>][xy]?|[;#v]? ?\d\d?[.):]?|\d++(?:[-/:.]\d++)++GAP)\s*+$|</\w++>)");
    return text.contains(label);
}

bool holds(const BoardLines& rows, QStringView symbols)
{
    const auto isOne = [&](const QString& cell) {
        return cell.size() == 1 && symbols.contains(cell, Qt::CaseInsensitive);
    };
    return std::ranges::any_of(rows,
                               [&](const BoardLine& row) { return std::ranges::any_of(row.cells, isOne); });
}

/// Without a separator, each character is a cell. Brackets count as bars, and a line's frame and number go.
BoardLine splitLine(int number, QString text, QChar separator)
{
    static const QRegularExpression bar(R"([│┃║]|\]\s*+,?\s*+\[|\[|\](?:,\s*+$)?)");
    static const QRegularExpression label =
        anyCase(R"(^GAP[rfy]?\d++"?(?:[:)]|[,;\t]|(?=[\s|]))|[\s,;]\d++[\s|]*+$)");
    static const QRegularExpression frame(R"(^\s*+\|(.*?)(?:\|\s*+)?$)");
    static const QRegularExpression quotes(R"(^(["'])(.*)\1$)");
    BoardLine line{number, text.replace(bar, "|").replace(u'…', "...")};
    line.hasSideNote = text.remove(label).size() < line.text.size();
    text.replace(frame, "\\1").replace("C4", "C", Qt::CaseInsensitive);
    if (separator.isNull()) {
        for (const char32_t character : text.toUcs4())
            line.cells << QString::fromUcs4(&character, 1).trimmed();
        return line;
    }
    for (const QString& part : text.split(separator)) // A separator within quotes parts nothing.
        if (!line.cells.isEmpty() && line.cells.last().startsWith('"') && !line.cells.last().endsWith('"'))
            line.cells.last() += separator + part;
        else
            line.cells << part.trimmed();
    for (QString& cell : line.cells)
        cell = cell.size() > 1 ? cell.replace(quotes, "\\2").trimmed() : cell;
    return line;
}

/// The one that sets most symbols apart. Null if lines of nothing but symbols hold more.
QChar separatorOf(const QStringList& texts)
{
    std::pair<qsizetype, QChar> best;
    for (const QChar separator : {QChar('|'), QChar('\t'), QChar(';'), QChar(','), QChar()}) {
        qsizetype symbols = 0;
        for (const QString& text : texts) {
            // A ruled line of underscores, or one with tabs, could pass for cells run together.
            if (separator.isNull() &&
                (text.trimmed().count('_') == text.trimmed().size() || text.trimmed().contains('\t')))
                continue;
            const QStringList cells = splitLine(0, text, separator).cells;
            const qsizetype count = std::ranges::count_if(cells, isSymbol);
            if (separator.isNull() ? count + cells.count(QString()) == cells.size()
                                   : cells.size() > 1 && !hasWords(cells[0]) && !hasWords(cells[1]))
                symbols += count;
        }
        if (symbols > best.first)
            best = {symbols, separator};
    }
    return best.second;
}

/// Notes begin at the first column with words past the last with a symbol, or at an empty one just before it.
void cutNotes(BoardLines& lines)
{
    qsizetype pastSymbols = 1, notes = limits::boardLineLength + 1;
    for (const BoardLine& line : lines)
        pastSymbols = std::max<qsizetype>(
            pastSymbols, line.cells.rend() - std::find_if(line.cells.rbegin(), line.cells.rend(), isSymbol));
    for (const BoardLine& line : lines)
        if (const qsizetype first = std::ranges::find_if(line.cells, hasWords) - line.cells.begin();
            first >= pastSymbols && first < line.cells.size())
            notes = std::min(notes, first);
    const bool hasGutter = notes > pastSymbols && std::ranges::all_of(lines, [&](const BoardLine& line) {
                               return line.cells.value(notes - 1).isEmpty() && line.cells.size() != notes;
                           });
    for (BoardLine& line : lines) {
        line.hasSideNote = line.hasSideNote || !line.cells.mid(notes).join("").isEmpty();
        line.cells = line.cells.mid(0, notes - hasGutter);
    }
}

bool isEmptyRow(const BoardLine& line)
{
    return line.kind == BoardLine::Row && line.cells.count(QString()) == line.cells.size();
}

/// A line without words is a row, unless it is next to nothing. One with words is a row only if it has cells
/// too.
BoardLine::Kind kindOf(const BoardLine& line, const BoardLine& above, const BoardLine& below,
                       bool isSeparated)
{
    static const QRegularExpression fence(R"(^\s*+(?:```|~~~))");
    static const QRegularExpression ruled(R"(^[\s|:_]*+[-=+─-╿][-=+─-╿\s|:_]*+$)");
    static const QRegularExpression underscores(R"(^[\s|]*+__++[\s|]*+$)");
    static const QRegularExpression rowMarks(R"([^\s,;].*[^\s,;].*[^\s,;]|\|.*\||[#%*_])");
    static const QRegularExpression heading = anyCase(R"(^\s*+(([#*_])\2*+)\s*+[\p{L}\d][^#*_]*+\2*+\s*+$)");
    static const QRegularExpression runOfCells =
        anyCase(R"((?:^[\s|]*+|(?<![\p{L}.])(?!\.\.\.(?!\S))SYMBOL[\s|]*+)SYMBOL[\s|]*+SYMBOL(?!\p{L}))"
                R"(|^\s*+(?!\p{L}*+\.*+\s)SYMBOL{4,}+\s|(?-i)^(?:SYMBOL|[\s|])*+\p{Ll}(?:SYMBOL|[\s|])*+$)");
    const QString& text = line.text;
    const qsizetype marks = line.cells.size() - line.cells.count(QString());
    const qsizetype symbols = std::ranges::count_if(line.cells, isSymbol);
    const auto fitsBeside = [&](qsizetype size) {
        return size > 1 && (size == above.text.size() || size == below.text.size());
    };
    if (text.contains(fence))
        return BoardLine::Fence;
    if (text.contains(ruled) || (isSeparated && text.contains(underscores)))
        return BoardLine::Rule;
    if (isLabel(text))
        return BoardLine::Label;
    if (isSeparated && line.cells.size() > 1 && (marks == 0 || symbols > 0)) {
        const bool isLegend = marks == 2 && std::ranges::any_of(line.cells, hasWords); // `S;Snake`
        return isLegend && (above.kind != BoardLine::Row || isEmptyRow(above)) && !line.hasSideNote
                   ? BoardLine::Words
                   : BoardLine::Row;
    }
    if (text.trimmed().isEmpty())
        return !isSeparated && fitsBeside(text.size()) ? BoardLine::Row : BoardLine::Blank;
    if (!hasWords(text))
        return symbols > 0 || text.contains(rowMarks) ? BoardLine::Row : BoardLine::Words;
    const qsizetype ornament = heading.match(text).capturedLength(1);
    const QString bare =
        ornament > 0 && !fitsBeside(ornament) ? QString(text).remove(text.trimmed().front()) : text;
    return bare.contains(runOfCells) ? BoardLine::Row : BoardLine::Words;
}

/// Whether floor is written out, so that no empty cell stands for it.
bool spellsFloor(const BoardLines& rows)
{
    static const QRegularExpression hole(R"(\S {2,}\S)");
    return holds(rows, u"._") && std::ranges::none_of(rows, [](const BoardLine& row) {
               return row.cells.join(' ').contains(hole);
           });
}

[[noreturn]] void failAt(int line, const QString& why)
{
    //: %1 is a line number in a map typed as text, and %2 says what is wrong there.
    throw Failure{Tr::tr("Línea %1: %2").arg(line).arg(why)};
}

/// Its advice goes by what other games mean by that symbol.
void requireSymbols(const BoardLine& row)
{
    const auto unknown = std::ranges::find_if(
        row.cells, [](const QString& cell) { return !cell.isEmpty() && !isSymbol(cell); });
    if (unknown == row.cells.end())
        return;
    if (hasWords(unknown->size() > 2 ? *unknown : row.cells.join("")))
        failAt(
            row.number,
            Tr::tr(
                "hay palabras entre los símbolos del mapa. Si es una fila, borrá las palabras; si no, borrá la línea."));
    QString advice = Tr::tr("Cada celda lleva un solo símbolo: . # % H P S * M L o C.");
    for (const auto& [symbols, meaning] : {std::pair("E D 🚪", Tr::tr("La salida es H.")),
                                           {"X W 1 █ ▓ ■ ⬛ 🧱", Tr::tr("Una pared es #.")},
                                           //: Says which letter stands for Snake in a map typed as text.
                                           //: Keep the S.
                                           {"@ 🐍", Tr::tr("Snake es S.")},
                                           {"K 🔑", Tr::tr("Una llave es L.")},
                                           {"0 O - · ⬜", Tr::tr("El suelo es un punto.")}})
        advice = QString(symbols).contains(*unknown, Qt::CaseInsensitive) ? meaning : advice;
    //: %1 is the unknown character or word found in a map typed as text.
    failAt(row.number, Tr::tr("«%1» no es un símbolo del mapa.").arg(cutTo(*unknown, 20)) + ' ' + advice);
}

/// Without a separator, a space is floor where symbols touch. Otherwise it only parts them.
bool isSpaced(const BoardLines& rows)
{
    static const QRegularExpression touching(R"(^(?![\s_]*+$).*?\S \S)");
    const auto touches = [](const BoardLine& row) { return row.cells.join(' ').contains(touching); };
    const auto together = std::ranges::find_if(rows, touches);
    if (together != rows.end() &&
        (!holds(rows, u"._") || rows.size() == 1 || std::ranges::count_if(rows, touches) > 1 ||
         !together->text.trimmed().contains(' ')))
        return false;
    if (together != rows.end())
        failAt(
            together->number,
            Tr::tr("hay celdas juntas, y en las demás filas van separadas. Dejá un espacio entre cada dos."));
    const auto indentOf = [](const BoardLine& row) {
        return std::ranges::find_if(row.cells, isSymbol) - row.cells.begin();
    };
    for (const BoardLine& row : holds(rows, u"._") ? BoardLines() : rows)
        if (indentOf(row) != indentOf(rows.first()) || row.cells.join(' ').trimmed().contains("   "))
            failAt(
                row.number,
                Tr::tr(
                    "no se sabe si los espacios son suelo. Escribí el suelo con puntos (.), con un espacio entre celdas o ninguno."));
    return true;
}

/// Empty cells are floor, except between spaced cells, and around a board that is indented or spells its
/// floor.
void cutMargins(BoardLines& rows, bool isSeparated)
{
    const bool spaced = !isSeparated && isSpaced(rows), isSpelt = spellsFloor(rows);
    if (spaced)
        rows.removeIf([](const BoardLine& row) { return isEmptyRow(row) || row.text.contains("__"); });
    qsizetype left = limits::boardLineLength, right = 0;
    for (BoardLine& row : rows) {
        if (spaced || (isSpelt && !isSeparated))
            row.cells.removeAll(QString());
        left = std::min<qsizetype>(left, std::ranges::find_if(row.cells, isSymbol) - row.cells.begin());
        right = std::max<qsizetype>(right, row.cells.rend() -
                                               std::find_if(row.cells.rbegin(), row.cells.rend(), isSymbol));
    }
    for (qsizetype x = left; isSeparated && x < right && rows.size() > 1 && holds(rows, u"._"); ++x)
        if (std::ranges::all_of(rows, [x](const BoardLine& row) { return row.cells.value(x).isEmpty(); }))
            //: Follows "Line 3:". %1 is a column's number in a map typed as text.
            failAt(
                rows.first().number,
                Tr::tr(
                    "no se sabe si lo que sigue a la columna %1, que está vacía, es del tablero. Si lo es, llenala con puntos; si no, borralo.")
                    .arg(x + 1));
    for (BoardLine& row : rows)
        row.cells = isSpelt || !isSeparated ? row.cells.mid(left, right - left) : row.cells;
}

Map mapOfRows(BoardLines rows, bool isSeparated)
{
    std::ranges::for_each(rows, requireSymbols);
    cutMargins(rows, isSeparated);
    std::multiset<qsizetype, std::greater<>> widths;
    for (const BoardLine& row : rows)
        widths.insert(row.cells.size());
    const qsizetype width = std::ranges::max(widths, {}, [&](qsizetype each) { return widths.count(each); });
    Map map;
    map.pieces = Grid(int(width), int(rows.size()), Piece::Floor);
    for (int y = map.pieces.height() - 1; const BoardLine& row : rows) {
        //: Follows "Line 3:". %1 and %2 are widths in cells, in a map typed as text.
        if (row.cells.size() != width)
            failAt(row.number,
                   Tr::tr("la fila mide %1 y las demás miden %2.").arg(row.cells.size()).arg(width) + ' ' +
                       (row.cells.size() < width ? Tr::tr("Es más corta: completala con puntos.")
                                                 : Tr::tr("Es más larga: quitale lo que sobra.")));
        for (int x = 0; x < width; ++x)
            map.pieces.set({x, y}, pieceIn(row.cells[x]).value_or(Piece::Floor));
        --y;
    }
    if (const auto limit = snake::exceededLimit(map))
        throw *limit;
    return map;
}

/// Parts rows at their widest gaps, if each part has a Snake or a title of its own, and then parts each part.
QList<BoardLines> boardsAmong(const BoardLines& rows, const BoardLines& lines)
{
    const auto gapBefore = [&](qsizetype row) {
        std::set kinds{BoardLine::Row};
        for (int index = rows[std::max<qsizetype>(row - 1, 0)].number; index < rows[row].number; ++index)
            kinds.insert(lines[index].kind);
        return kinds.contains(BoardLine::Words) && kinds.contains(BoardLine::Blank) ? BoardLine::Fence
                                                                                    : *kinds.rbegin();
    };
    BoardLine::Kind gap = BoardLine::Row;
    for (qsizetype row = 0; row < rows.size(); ++row)
        gap = std::max(gap, gapBefore(row));
    if (gap == BoardLine::Row)
        return {rows};
    QList<BoardLines> parts(1), boards;
    for (qsizetype row = 0; row < rows.size(); ++row)
        (gapBefore(row) == gap ? parts.emplace_back() : parts.last()) << rows[row];
    const auto holding = [&](QStringView symbols) {
        return std::ranges::count_if(parts, [&](const BoardLines& part) { return holds(part, symbols); });
    };
    if (gap == BoardLine::Fence ||
        (holding(u"S") == parts.size() && (gap > BoardLine::Rule || holding(u"HP") == parts.size()))) {
        for (const BoardLines& part : parts)
            boards << boardsAmong(part, lines);
        return boards;
    }
    if (gap > BoardLine::Blank || (gap == BoardLine::Blank && (holding(u"S") > 1 || holding(u"HP") > 1)))
        failAt(
            parts.first().last().number + 1,
            Tr::tr(
                "no se sabe si acá termina un tablero. Si es uno solo, borrá lo que hay entre sus filas; si son varios, poné una línea en blanco y un título antes de cada uno."));
    return {rows};
}

/// A lone row is no board if it is mostly other characters, or, among other text, like `* * *` or `Hmm...`.
bool isStray(const BoardLine& row, bool isAmongText)
{
    static const QRegularExpression ornament = anyCase(R"(^\s*+(?:\p{L}++\.*+|(\S)(?:\s*+\1)*+)\s*+$)");
    static const QRegularExpression snakeAndExit = anyCase("S.*[HP]|[HP].*S");
    const bool isLevel = row.text.contains(snakeAndExit);
    return !isLevel &&
           ((isAmongText && row.text.contains(ornament)) ||
            2 * std::ranges::count_if(row.cells, isSymbol) < row.cells.size() - row.cells.count(QString()));
}

/// Such as `1, 5–7`.
QString rangesOf(const std::set<int>& numbers)
{
    QStringList ranges;
    for (const int number : numbers)
        if (!numbers.contains(number - 1))
            ranges << QString::number(number);
        else if (!numbers.contains(number + 1))
            ranges.last() += "–" + QString::number(number);
    return ranges.join(", ");
}

Result<std::vector<Map>> mapsIn(const QStringList& texts)
{
    const QChar separator = separatorOf(texts);
    const bool isSeparated = !separator.isNull();
    BoardLines lines;
    for (const QString& text : texts)
        lines << splitLine(int(lines.size()) + 1, text, separator);
    if (isSeparated)
        cutNotes(lines);
    const auto lineAt = [&](qsizetype index) {
        return lines.value(index, {0, {}, {}, false, BoardLine::Blank});
    };
    for (qsizetype i = 0; i < lines.size(); ++i)
        lines[i].kind = kindOf(lines[i], lineAt(i - 1), lineAt(i + 1), isSeparated);

    // An empty row is a blank line where floor is spelt, and where it sets a spreadsheet's title or legend
    // apart.
    const auto isRow = [](const BoardLine& line) { return line.kind == BoardLine::Row; };
    BoardLines rows;
    std::ranges::copy_if(lines, std::back_inserter(rows), isRow);
    const bool isSpelt = spellsFloor(rows);
    std::set<int> passedOver, withNotes;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const bool isSpacer =
            isEmptyRow(lines[i]) && !lines[i].text.contains('|') &&
            (isSpelt || (!lines[i].hasSideNote &&
                         (lineAt(i - 1).kind == BoardLine::Words || lineAt(i + 1).kind == BoardLine::Words)));
        if (isRow(lines[i]) || lines[i].kind == BoardLine::Label || lines[i].kind == BoardLine::Words)
            passedOver.insert(lines[i].number);
        lines[i].kind = isSpacer ? BoardLine::Blank : lines[i].kind;
    }
    rows.removeIf([&](const BoardLine& row) { return !isRow(lines[row.number - 1]); });

    std::vector<Map> maps;
    for (const BoardLines& board : boardsAmong(rows, lines)) {
        if (std::ranges::all_of(board, isEmptyRow) ||
            (board.size() == 1 && isStray(board.first(), passedOver.size() + maps.size() > 1)))
            continue;
        maps.push_back(mapOfRows(board, isSeparated));
        for (const BoardLine& row : board) {
            passedOver.erase(row.number);
            if (row.hasSideNote)
                withNotes.insert(row.number);
        }
    }
    QStringList remarks;
    if (!passedOver.empty() && !maps.empty())
        //: %1 is line numbers, such as 1, 5–7.
        remarks << Tr::tr("Líneas pasadas por alto, por no ser del tablero: %1.").arg(rangesOf(passedOver));
    //: %1 is line numbers, such as 1, 5–7, in a map typed as text.
    if (!withNotes.empty())
        remarks << Tr::tr("Notas o números pasados por alto al costado de estas líneas: %1.")
                       .arg(rangesOf(withNotes));
    return {maps, remarks.join(' ')};
}

} // namespace

Result<std::vector<snake::Map>> readTextBoards(const QString& text)
{
    const QStringList lines = text.left(limits::boardLines * (limits::boardLineLength + 1) + 1).split('\n');
    if (lines.size() - lines.last().isEmpty() > limits::boardLines ||
        std::ranges::max(lines, {}, &QString::size).size() > limits::boardLineLength)
        //: %1 is the most lines in a map typed as text, and %2 the most characters in each.
        return Failure{snake::mapTooLarge().message + ' ' +
                       Tr::tr("Un tablero de texto puede tener %1 líneas de %2 caracteres.")
                           .arg(limits::boardLines)
                           .arg(limits::boardLineLength)};
    try {
        return mapsIn(lines);
    } catch (const Failure& failure) {
        return failure;
    }
}

QString writeTextBoard(const Grid<snake::Piece>& pieces)
{
    QString text;
    for (const QString& row : rowsOf(pieces))
        text += row.split(QString(), Qt::SkipEmptyParts).join(' ') + '\n';
    return text;
}

QStringList lostInTextBoard(const snake::Map& map)
{
    QStringList lost;
    if (!map.info.name.isEmpty() || !map.info.author.isEmpty())
        lost << Tr::tr("Un tablero de texto no guarda el nombre ni el autor.");
    if (!map.info.briefing.isEmpty() || !map.info.tip.isEmpty())
        lost << Tr::tr("Un tablero de texto no guarda la introducción ni el consejo.");
    if (!map.info.decoration.empty())
        lost << Tr::tr("Un tablero de texto no guarda los adornos ni los carteles.");
    if (map.seed)
        lost << Tr::tr("Un tablero de texto no guarda la semilla.");
    if (!map.patrols.empty())
        lost << Tr::tr("Un tablero de texto no guarda las rondas: esos guardias van a deambular.");
    if (!map.props.isEmpty())
        lost << Tr::tr(
            "Un tablero de texto no guarda cajones, placas, compuertas, cámaras, casilleros, conductos ni perros.");
    if (!map.intent.isEmpty())
        lost << Tr::tr("Un tablero de texto no guarda las marcas.");
    if (map.sideGoal || map.scenery != snake::Scenery::Base)
        lost << Tr::tr("Un tablero de texto no guarda el escenario ni el objetivo extra.");
    if (map.armor != snake::Map::defaultArmor)
        lost << Tr::tr("Un tablero de texto no guarda el blindaje de Metal Gear.");
    if (map.scatter.dealsAnything())
        lost << Tr::tr("Un tablero de texto no guarda lo que se reparte al azar.");
    if (!map.info.unknownKeys.isEmpty() || !map.scatter.unknownKeys.isEmpty())
        lost << Tr::tr("Un tablero de texto no guarda las claves desconocidas.");
    return lost;
}

} // namespace puertas::files
