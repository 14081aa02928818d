#include "model/files/boardreading.h"

#include "model/core/tr.h"
#include "model/files/prose.h"
#include "model/halloween/street.h"

#include <map>
#include <set>

namespace puertas::files {
namespace {

using snake::Piece;
using Cells = std::vector<BoardLine::Token>;

bool isBlankCell(const BoardLine::Token& token)
{
    return token.text.isEmpty();
}

/// Underscores are left out, since a ruled line of them would outvote the board.
bool isMark(const BoardLine::Token& token)
{
    return !isBlankCell(token) && token.text != u"_";
}

Failure noBoard()
{
    return {Tr::tr("No es un nivel, una partida ni un tablero de texto.")};
}

/// What to write instead, going by what other games mean by that symbol.
QString adviceFor(QStringView symbol)
{
    const auto isAmong = [&](QStringView symbols) { return symbols.contains(symbol, Qt::CaseInsensitive); };
    if (symbol.size() > 2)
        return prose::hasWords(symbol)
                   ? Tr::tr("Dejá los títulos y las notas aparte, con una línea en blanco.")
                   : Tr::tr("Cada celda lleva un solo símbolo.");
    if (isAmong(u"E D 🚪"))
        return Tr::tr("La salida es H.");
    if (isAmong(u"X W 1 █ ▓ ■ ⬛ 🧱"))
        return Tr::tr("Una pared es #.");
    if (isAmong(u"@ 🐍"))
        return Tr::tr("Snake es S.");
    if (isAmong(u"K 🔑"))
        return Tr::tr("Una llave es L.");
    if (isAmong(u"0 O - · ⬜"))
        return Tr::tr("El suelo es un punto.");
    return Tr::tr("Los símbolos son . # % H P S * M L y C.");
}

/// Blank cells all around a board are indentation, or spare cells of a spreadsheet. Some cell must not be
/// blank.
void cutMargins(std::vector<Cells>& rows, bool alsoRows)
{
    while (std::ranges::all_of(rows, [](const Cells& row) { return isBlankCell(row.back()); }))
        for (Cells& row : rows)
            row.pop_back();
    while (std::ranges::all_of(rows, [](const Cells& row) { return isBlankCell(row.front()); }))
        for (Cells& row : rows)
            row.erase(row.begin());
    if (alsoRows)
        std::erase_if(rows, [](const Cells& row) { return std::ranges::all_of(row, isBlankCell); });
}

/// Such as `1, 5–7`, counting from 1.
QString rangesOf(const std::vector<int>& indices)
{
    QStringList ranges;
    for (std::size_t first = 0, last = 0; first < indices.size(); first = ++last) {
        while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1)
            ++last;
        ranges << QString::number(indices[first] + 1) +
                      (last > first ? "–" + QString::number(indices[last] + 1) : "");
    }
    return ranges.join(", ");
}

} // namespace

BoardReading::BoardReading(const QStringList& lines, BoardStyle style) : m_style(style)
{
    for (const QString& line : lines)
        m_lines.push_back(BoardLine::read(line, style));
    if (style.kind == BoardStyle::Kind::Separated)
        cutLegendColumns();
    findRows();
    dropSpacerRows();
    if (!isPlausible()) {
        m_rows.clear();
        m_fit = {};
    } else if (m_rows.empty()) {
        for (const BoardLine& line : m_lines)
            std::get<2>(m_fit) += int(std::ranges::count_if(
                line.tokens, [](const Token& token) { return token.text.size() == 1; }));
    }
}

/// A legend is the columns from one that has words and no symbol, beside at least two rows. It takes with it
/// a blank column before it, and a column of the symbols that it explains.
void BoardReading::cutLegendColumns()
{
    const auto cellsAt = [this](int column) {
        Cells cells;
        for (const BoardLine& line : m_lines)
            if (column >= 0 && column < line.width() && !isBlankCell(line.tokens[column]) &&
                line.tokens.front().piece)
                cells.push_back(line.tokens[column]);
        return cells;
    };
    const auto isNote = [](const Token& token) { return prose::hasWords(token.text); };
    const int widest = std::ranges::max(m_lines, {}, &BoardLine::width).width();
    for (int column = 2; column < widest; ++column) {
        const Cells notes = cellsAt(column);
        if (notes.empty() || !std::ranges::all_of(notes, isNote))
            continue;
        if (notes.size() == 1 && !prose::isLegendEntry(notes.front().text))
            return; // A lone word may be a damaged cell.
        // The column before is the legend's symbols if it stands apart. Either may have a heading of its own.
        if (const auto symbols = std::ssize(cellsAt(column - 1));
            symbols > 0 && cellsAt(column - 2).empty() && std::abs(symbols - std::ssize(notes)) <= 1)
            --column;
        m_legendColumn = column;
        const int kept = cellsAt(column - 1).empty() ? column - 1 : column;
        for (BoardLine& line : m_lines)
            line.tokens.resize(std::min(line.width(), std::max(kept, 1)));
        return;
    }
}

void BoardReading::findRows()
{
    std::map<int, std::pair<int, int>> rowsAndMarksByWidth;
    for (const BoardLine& line : m_lines) {
        if (line.isSound()) {
            auto& [rows, marks] = rowsAndMarksByWidth[line.width()];
            ++rows;
            marks += int(std::ranges::count_if(line.tokens, isMark));
        }
    }
    std::pair<int, int> best;
    for (const auto& [width, count] : rowsAndMarksByWidth) {
        if (count >= best) {
            best = count;
            m_width = width;
        }
    }
    m_fit = {best.second, best.first, 0};
    for (int i = 0; i < std::ssize(m_lines); ++i)
        if (isRow(m_lines[i]))
            m_rows.push_back(i);

    // Where spaces are floor, a whole row of them inside the board is a row too.
    if (m_style.kind != BoardStyle::Kind::Aligned || m_rows.empty() || spellsFloor())
        return;
    for (int i = m_rows.front(), last = m_rows.back(); i < last; ++i) {
        if (m_lines[i].role == Role::Blank && m_lines[i].text.size() == m_width) {
            m_lines[i] = {m_lines[i].text, Role::Content, Cells(m_width, {{}, Piece::Floor})};
            m_rows.insert(std::ranges::upper_bound(m_rows, i), i);
        }
    }
}

/// A spreadsheet's empty row between the board and a title or a legend only sets them apart.
void BoardReading::dropSpacerRows()
{
    const auto isSpacer = [this](int row, int beyond) {
        return m_rows.size() > 1 && std::ranges::all_of(m_lines[row].tokens, isBlankCell) && beyond >= 0 &&
               beyond < std::ssize(m_lines) && m_lines[beyond].role == Role::Content &&
               isCaption(m_lines[beyond]);
    };
    if (m_style.kind != BoardStyle::Kind::Separated || m_rows.empty())
        return;
    if (isSpacer(m_rows.front(), m_rows.front() - 1)) {
        m_lines[m_rows.front()].role = Role::Spacer;
        m_rows.erase(m_rows.begin());
    }
    if (isSpacer(m_rows.back(), m_rows.back() + 1)) {
        m_lines[m_rows.back()].role = Role::Spacer;
        m_rows.pop_back();
    }
}

/// One damaged line must not be enough to make a board seem to be of another style.
bool BoardReading::isPlausible() const
{
    if (m_style.isNumbered && m_rows.size() == 1)
        return std::ranges::count(m_lines, Role::Axis, &BoardLine::role) > 0;
    if (!m_style.runsTogether())
        return true;
    const auto hasGap = [this](int row) {
        return std::ranges::any_of(m_lines[row].text.trimmed(), [](QChar c) { return c.isSpace(); });
    };
    const auto hasCellsTogether = [](const BoardLine& line) {
        const auto areBothCells = [](const Token& a, const Token& b) {
            return a.piece && b.piece && isMark(a) && isMark(b);
        };
        return std::ranges::adjacent_find(line.tokens, areBothCells) != line.tokens.end() &&
               !prose::hasWords(line.text);
    };
    return std::ranges::none_of(m_rows, hasGap) || std::ranges::count_if(m_lines, hasCellsTogether) > 1;
}

/// Whether floor is written out, so that no blank cell stands for it.
bool BoardReading::spellsFloor() const
{
    std::set<std::pair<std::ptrdiff_t, std::ptrdiff_t>> spans;
    bool hasFloor = false;
    for (const int row : m_rows) {
        const Cells& cells = m_lines[row].tokens;
        const auto begin = std::ranges::find_if_not(cells, isBlankCell);
        if (begin == cells.end())
            continue;
        const auto end = std::find_if_not(cells.rbegin(), cells.rend(), isBlankCell).base();
        if (std::any_of(begin, end, isBlankCell))
            return false;
        spans.emplace(begin - cells.begin(), end - cells.begin());
        hasFloor = hasFloor ||
                   std::any_of(begin, end, [](const Token& token) { return token.piece == Piece::Floor; });
    }
    return hasFloor && spans.size() == 1;
}

bool BoardReading::isCaption(const BoardLine& line) const
{
    if (!prose::hasWords(line.text) || prose::looseSymbols(line.text) > std::min(m_width / 2, 2))
        return false;
    const auto firstMark = std::ranges::find_if_not(line.tokens, isBlankCell);
    const auto cellsInFront =
        std::find_if(firstMark, line.tokens.end(), [](const Token& token) { return !token.piece; }) -
        firstMark;
    if (2 * cellsInFront > std::max(m_width, 4))
        return false; // Most of a row, with a note after it.
    const QStringView text = line.text.trimmed();
    if (m_style.kind == BoardStyle::Kind::Spaced || prose::isLegendEntry(text))
        return true;
    if (m_style.runsTogether()) // Letters as many as a row's may be a row in other symbols.
        return line.width() != m_width || text.contains(' ') ||
               (text.front().isUpper() && text.sliced(1).toString().isLower());

    // Between separators a title shares its line with no cell. Where floor is blank, one word may be a cell.
    const Token* words = line.firstUnknown();
    const bool hasCells =
        std::ranges::any_of(line.tokens, [](const Token& token) { return token.piece && isMark(token); });
    return words && !hasCells && prose::looseSymbols(text) <= 1 &&
           (line.width() < m_width || words->text.contains(' ') || spellsFloor());
}

bool BoardReading::looksLikeRow(const BoardLine& line) const
{
    const int symbols = prose::looseSymbols(line.text);
    if (!prose::hasWords(line.text))
        return line.width() == m_width || 2 * symbols >= m_width || 2 * line.knownCells() > line.width();
    return !isCaption(line) && !prose::isLegendEntry(line.text) && symbols > 1 &&
           2 * line.knownCells() >= m_width;
}

std::vector<int> BoardReading::damagedLines() const
{
    std::vector<int> damaged;
    for (int i = m_rows.front(); i < m_rows.back(); ++i)
        if (m_lines[i].role == Role::Content && !isRow(m_lines[i]))
            damaged.push_back(i);

    for (const int step : {-1, 1}) {
        bool touches = true;
        for (int i = (step < 0 ? m_rows.front() : m_rows.back()) + step;
             i >= 0 && i < std::ssize(m_lines) && m_lines[i].role != Role::Fence; i += step) {
            const BoardLine& line = m_lines[i];
            touches = touches && line.role != Role::Blank;
            if (line.role != Role::Content)
                continue;
            if (touches ? !isCaption(line) : looksLikeRow(line))
                damaged.push_back(i);
            else if (!touches)
                break;
        }
    }
    std::ranges::sort(damaged);
    return damaged;
}

std::vector<int> BoardReading::passedOver() const
{
    std::vector<int> lines;
    for (int i = 0; i < std::ssize(m_lines); ++i)
        if (m_lines[i].role == Role::Axis || m_lines[i].role == Role::Spacer ||
            (m_lines[i].role == Role::Content && !isRow(m_lines[i])))
            lines.push_back(i);
    return lines;
}

/// Among other text, a few symbols are more likely punctuation than a level.
bool BoardReading::isEnoughOfABoard(const std::vector<int>& damaged) const
{
    std::set<Piece> kinds;
    for (const int row : m_rows)
        for (const Token& token : m_lines[row].tokens)
            if (!isBlankCell(token))
                kinds.insert(*token.piece);
    const auto isRowOrWasOne = [&](int line) {
        return m_lines[line].role == Role::Axis ||
               (std::ranges::binary_search(damaged, line) && !prose::hasWords(m_lines[line].text));
    };
    if (std::ranges::all_of(passedOver(), isRowOrWasOne))
        return !kinds.empty() || !damaged.empty();

    const auto rows = std::ssize(m_rows) + std::ranges::count_if(damaged, isRowOrWasOne);
    const bool hasGoal = kinds.contains(Piece::Snake) && std::ranges::any_of(kinds, snake::isExit);
    return hasGoal || (!kinds.empty() && m_width > 1 && rows > 1 && std::ssize(kinds) + rows > 3);
}

Result<Grid<Piece>> BoardReading::grid() const
{
    if (m_rows.empty())
        return faultWithoutRows();
    const std::vector<int> damaged = damagedLines();
    if (!isEnoughOfABoard(damaged))
        return faultWithoutRows();
    if (!damaged.empty())
        return faultAmong(damaged);

    std::vector<Cells> rows;
    for (const int row : m_rows)
        rows.push_back(m_lines[row].tokens);
    if (const bool isSpelt = spellsFloor(); isSpelt || m_style.runsTogether())
        cutMargins(rows, isSpelt);
    Grid pieces(int(rows.front().size()), int(rows.size()), Piece::Floor);
    for (int y = 0; y < pieces.height(); ++y)
        for (int x = 0; x < pieces.width(); ++x)
            pieces.set({x, y}, *rows[pieces.height() - 1 - y][x].piece);
    return {pieces, remark()};
}

/// An unknown symbol is named first, since it often explains a row's length too.
Failure BoardReading::faultAmong(const std::vector<int>& damaged) const
{
    for (const int index : damaged) {
        const BoardLine& line = m_lines[index];
        if (const Token* unknown = line.firstUnknown()) {
            const QString fault = Tr::tr("Línea %1: «%2» no es un símbolo del mapa.")
                                      .arg(index + 1)
                                      .arg(unknown->text.left(20));
            return {fault + ' ' + adviceFor(prose::hasWords(line.text) ? line.text : unknown->text)};
        }
    }
    const int index = damaged.front();
    const QString fault = Tr::tr("Línea %1: la fila mide %2 y las demás miden %3.")
                              .arg(index + 1)
                              .arg(m_lines[index].width())
                              .arg(m_width);
    return {fault + ' ' +
            (m_lines[index].width() < m_width ? Tr::tr("Es más corta: completala con puntos.")
                                              : Tr::tr("Es más larga: quitale lo que sobra."))};
}

/// A text may still be a board in other symbols: mostly cells, or lines of one length without words.
Failure BoardReading::faultWithoutRows() const
{
    const auto isWordless = [](const BoardLine& line) {
        return line.width() > 2 && !prose::hasWords(line.text);
    };
    for (int i = 0; i < std::ssize(m_lines); ++i) {
        const BoardLine& line = m_lines[i];
        if (!line.firstUnknown() || !isWordless(line))
            continue;
        const auto marks = std::ranges::count_if(
            line.tokens, [](const Token& token) { return token.piece && isMark(token); });
        const bool hasTwin = i + 1 < std::ssize(m_lines) && m_lines[i + 1].width() == line.width() &&
                             isWordless(m_lines[i + 1]);
        if (hasTwin || (marks > 2 && 2 * line.knownCells() > line.width()))
            return faultAmong({i});
    }
    return noBoard();
}

QString BoardReading::remark() const
{
    QStringList sentences;
    if (const std::vector<int> lines = passedOver(); !lines.empty())
        //: %1 is line numbers, such as 1, 5–7.
        sentences << Tr::tr("Líneas pasadas por alto, por no ser del tablero: %1.").arg(rangesOf(lines));
    if (m_legendColumn)
        sentences << Tr::tr("Las columnas desde la %1 se tomaron por una leyenda.").arg(*m_legendColumn + 1);
    return sentences.join(' ');
}

} // namespace puertas::files
