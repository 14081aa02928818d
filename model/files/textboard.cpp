#include "model/files/textboard.h"

#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/files/boardline.h"
#include "model/files/mapjson.h"

#include <map>

namespace puertas::files {
namespace {

/// Room for the largest map in the most generous style, with rules between its rows and a legend.
constexpr int mostBoardLines = 4 * limits::mapSide;
constexpr int longestBoardLine = 8 * limits::mapSide;

/// A text read in one style, and how well that style fits it.
class Reading {
public:
    Reading(const QStringList& lines, BoardStyle style)
    {
        std::map<int, std::pair<int, int>> rowsAndMarksByWidth;
        for (const QString& text : lines) {
            const BoardLine& line = m_lines.emplace_back(BoardLine::read(text, style));
            if (line.isSound()) {
                auto& [rows, marks] = rowsAndMarksByWidth[line.width()];
                ++rows;
                marks += int(std::ranges::count_if(line.tokens, isMark));
            }
        }
        for (const auto& [width, fit] : rowsAndMarksByWidth) {
            if (fit >= std::pair(m_rows, m_marks)) {
                m_width = width;
                std::tie(m_rows, m_marks) = fit;
            }
        }
    }

    std::pair<int, int> fit() const { return {m_marks, m_rows}; }

    Result<Grid<snake::Piece>> grid() const
    {
        if (m_rows == 0)
            return noSoundRow();
        const auto isRow = [this](const BoardLine& line) {
            return line.isSound() && line.width() == m_width;
        };
        const int first = int(std::ranges::find_if(m_lines, isRow) - m_lines.begin());
        const int last = int(m_lines.rend() - std::find_if(m_lines.rbegin(), m_lines.rend(), isRow)) - 1;

        Rows rows;
        for (int i = damagedNeighbour(first, -1), end = damagedNeighbour(last, 1); i <= end; ++i) {
            if (isRow(m_lines[i]))
                rows.push_back(m_lines[i].tokens);
            else if (m_lines[i].width() > 0)
                return faultIn(i);
        }
        return gridOf(withoutMargins(rows));
    }

private:
    using Token = BoardLine::Token;
    using Rows = std::vector<std::vector<Token>>;

    static bool isEmpty(const Token& token) { return token.text.isEmpty(); }
    /// Underscores are left out, since a ruled line of them would outvote the board.
    static bool isMark(const Token& token) { return !isEmpty(token) && token.text != u"_"; }

    /// The nearest line past one end of the grid if it is a damaged row, not a title or legend; else that
    /// end.
    int damagedNeighbour(int end, int step) const
    {
        for (int i = end + step; i >= 0 && i < std::ssize(m_lines); i += step) {
            const BoardLine& line = m_lines[i];
            if (line.width() == 0)
                continue;
            const int known = line.knownCells();
            const bool isMostlyCells = 2 * known > m_width && 2 * known >= line.width();
            const bool isAnnotatedRow = 2 * line.mostCellsTogether() > m_width;
            const bool isShortRow = line.isSound() && known > 1 && i == end + step;
            return isMostlyCells || isAnnotatedRow || isShortRow ? i : end;
        }
        return end;
    }

    Failure faultIn(int index) const
    {
        const BoardLine& line = m_lines[index];
        for (const Token& token : line.tokens)
            if (!token.piece)
                return {Tr::tr("Línea %1: «%2» no es un símbolo del mapa.")
                            .arg(index + 1)
                            .arg(token.text.left(20))};
        return {Tr::tr("Línea %1: la fila mide %2 y las demás miden %3.")
                    .arg(index + 1)
                    .arg(line.width())
                    .arg(m_width)};
    }

    Failure noSoundRow() const
    {
        for (int i = 0; i < std::ssize(m_lines); ++i)
            if (m_lines[i].knownCells() > 2 && 2 * m_lines[i].knownCells() > m_lines[i].width())
                return faultIn(i);
        return {Tr::tr("No es un nivel, una partida ni un tablero de texto.")};
    }

    /// In a board that spells out its floor, empty cells all around it are indentation or spare spreadsheet
    /// cells.
    static Rows withoutMargins(const Rows& rows)
    {
        Rows inner;
        std::optional<std::pair<qsizetype, qsizetype>> columns;
        bool spellsFloor = false;
        for (const std::vector<Token>& row : rows) {
            const auto begin = std::ranges::find_if_not(row, isEmpty);
            if (begin == row.end())
                continue;
            const auto end = std::find_if_not(row.rbegin(), row.rend(), isEmpty).base();
            const std::pair<qsizetype, qsizetype> used(begin - row.begin(), end - row.begin());
            if (std::any_of(begin, end, isEmpty) || used != columns.value_or(used))
                return rows;
            columns = used;
            spellsFloor = spellsFloor || std::any_of(begin, end, [](const Token& token) {
                              return token.piece == snake::Piece::Floor;
                          });
            inner.emplace_back(begin, end);
        }
        return spellsFloor ? inner : rows;
    }

    static Grid<snake::Piece> gridOf(const Rows& rows)
    {
        Grid<snake::Piece> pieces(int(rows.front().size()), int(rows.size()));
        for (int y = 0; y < pieces.height(); ++y)
            for (int x = 0; x < pieces.width(); ++x)
                pieces.set({x, y}, *rows[pieces.height() - 1 - y][x].piece);
        return pieces;
    }

    std::vector<BoardLine> m_lines;
    int m_width = 0;
    int m_rows = 0;
    int m_marks = 0;
};

} // namespace

Result<snake::Map> readTextBoard(const QString& text)
{
    QString plain = text.left(mostBoardLines * longestBoardLine).replace("\r\n", "\n").replace('\r', '\n');
    for (const QChar bar : {u'│', u'┃', u'║'})
        plain.replace(bar, '|');
    const QStringList lines = plain.split('\n');
    if (lines.size() > mostBoardLines ||
        std::ranges::any_of(lines, [](const QString& line) { return line.size() >= longestBoardLine; }))
        return snake::mapTooLarge();

    // The style under which most symbols fall into rows of one length wins; the earlier one, in a tie.
    using Kind = BoardStyle::Kind;
    std::optional<Reading> best;
    for (const BoardStyle style : {BoardStyle{Kind::Framed, '|'},
                                   {Kind::Separated, '|'},
                                   {Kind::Separated, '\t'},
                                   {Kind::Separated, ';'},
                                   {Kind::Separated, ','},
                                   {Kind::Brackets},
                                   {Kind::Spaced},
                                   {Kind::RunTogether}}) {
        if (!style.separator.isNull() && !plain.contains(style.separator))
            continue;
        if (Reading reading(lines, style); !best || reading.fit() > best->fit() || best->fit().second == 0)
            best = std::move(reading);
    }

    const auto pieces = best->grid();
    if (!pieces)
        return pieces.failure();
    snake::Map map;
    map.pieces = *pieces;
    if (const auto limit = snake::exceededLimit(map))
        return *limit;
    return map;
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
    if (map.seed)
        lost << Tr::tr("Un tablero de texto no guarda la semilla.");
    if (!map.patrols.empty())
        lost << Tr::tr("Un tablero de texto no guarda las rondas: esos guardias van a deambular.");
    if (map.armor != snake::Map::defaultArmor)
        lost << Tr::tr("Un tablero de texto no guarda el blindaje de Metal Gear.");
    if (map.scatter.dealsAnything())
        lost << Tr::tr("Un tablero de texto no guarda lo que se reparte al azar.");
    if (!map.info.unknownKeys.isEmpty() || !map.scatter.unknownKeys.isEmpty())
        lost << Tr::tr("Un tablero de texto no guarda las claves desconocidas.");
    return lost;
}

} // namespace puertas::files
