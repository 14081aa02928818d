#include "model/files/textboard.h"

#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/files/boardreading.h"
#include "model/files/gridjson.h"

namespace puertas::files {
namespace {

/// The style under which most symbols fall into rows of one length; the earlier one, in a tie.
BoardReading bestReading(const QStringList& lines, const QString& text)
{
    using Kind = BoardStyle::Kind;
    std::optional<BoardReading> best;
    for (BoardStyle style : {BoardStyle{Kind::Framed, '|'},
                             {Kind::Separated, '|'},
                             {Kind::Separated, '\t'},
                             {Kind::Separated, ';'},
                             {Kind::Separated, ','},
                             {Kind::Brackets},
                             {Kind::Spaced},
                             {Kind::Aligned},
                             {Kind::Ragged}}) {
        if (!style.separator.isNull() && !text.contains(style.separator))
            continue;
        for (const bool isNumbered : {false, true}) {
            style.isNumbered = isNumbered;
            if (BoardReading reading(lines, style); !best || reading.fit() > best->fit())
                best = std::move(reading);
        }
    }
    return std::move(*best);
}

} // namespace

Result<snake::Map> readTextBoard(const QString& text)
{
    constexpr int longestText = limits::boardLines * (limits::boardLineLength + 2);
    QString plain = text.left(longestText + 1).replace("\r\n", "\n").replace('\r', '\n');
    for (const QChar bar : {u'│', u'┃', u'║'})
        plain.replace(bar, '|');
    plain.replace(u'…', "..."); // Word processors make one of three dots.
    const QStringList lines = plain.split('\n');
    if (lines.size() - lines.last().isEmpty() > limits::boardLines ||
        std::ranges::max(lines, {}, &QString::size).size() > limits::boardLineLength)
        return Failure{snake::mapTooLarge().message + ' ' +
                       Tr::tr("Un tablero de texto puede tener %1 líneas de %2 caracteres.")
                           .arg(limits::boardLines)
                           .arg(limits::boardLineLength)};

    const Result<Grid<snake::Piece>> pieces = bestReading(lines, plain).grid();
    if (!pieces)
        return pieces.failure();
    snake::Map map;
    map.pieces = *pieces;
    if (const auto limit = snake::exceededLimit(map))
        return *limit;
    return {map, pieces.remark()};
}

Failure noTextBoard()
{
    return {Tr::tr("No es un nivel, una partida ni un tablero de texto.")};
}

Result<std::vector<snake::Map>> readTextBoards(const QString& text)
{
    const Result<snake::Map> map = readTextBoard(text);
    if (map)
        return {std::vector{*map}, map.remark()};
    if (map.failure().message == noTextBoard().message)
        return std::vector<snake::Map>();
    return map.failure();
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
