#include "resources/language/reportwording.h"

#include "model/core/tr.h"
#include "resources/language/racewording.h"

namespace puertas {

QString durationText(int seconds)
{
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QString winText(Game game, int length)
{
    switch (game) {
    //: %n is a street's haul. It stands alone in tables, or follows words like "they got".
    case Game::Halloween: return Tr::tr("%n caramelo(s)", nullptr, length);
    case Game::Tower: return clockText(length);
    case Game::Snake: break;
    }
    //: %n is a mission's length. It stands alone, or follows words like "won in" or "after".
    return Tr::tr("%n turno(s)", nullptr, length);
}

QString nameOfPlayer(const QString& typed)
{
    //: Stands in for the name of a player who sent a report without giving one.
    return typed.isEmpty() ? Tr::tr("Sin nombre") : typed;
}

QString describe(const packs::Showing& showing, Game game)
{
    using enum packs::Showing::Outcome;
    switch (showing.outcome) {
    //: %1 is a number of turns or of candies, or a time.
    case Won: return Tr::tr("Ganó: %1").arg(winText(game, showing.length));
    //: Said of one player, about one level.
    case NotWon: return Tr::tr("No ganó");
    case Unverified: return Tr::tr("Su partida no gana");
    case Changed: break;
    }
    return Tr::tr("El nivel cambió después");
}

QString tallyOf(const packs::LevelFeedback& feedback)
{
    if (feedback.tried == 0)
        return feedback.changed > 0 ? Tr::tr("Cambió desde que lo jugaron") : Tr::tr("Nadie lo probó");
    //: %1 is how many players won a level, and %2 how many tried it.
    return Tr::tr("Ganaron: %1 de %2").arg(feedback.won).arg(feedback.tried);
}

QString describe(const Effort& effort)
{
    //: On one level: %1 counts attempts, %2 is a time such as 3:05, %3 counts undone steps, and %4 hints.
    return Tr::tr("Intentos: %1. Tiempo: %2. Pasos deshechos: %3. Pistas: %4.")
        .arg(effort.tries)
        .arg(durationText(effort.seconds))
        .arg(effort.undos)
        .arg(effort.hints);
}

QString summaryOf(const packs::LevelFeedback& feedback, std::optional<int> difficulty)
{
    QStringList sentences{tallyOf(feedback) + '.'};
    //: %1 is the editor's estimate of a level's difficulty, from 0 to 100.
    if (feedback.tried > 0 && difficulty)
        sentences << Tr::tr("Dificultad prevista: %1.").arg(*difficulty);
    if (feedback.tried > 0)
        //: %1 is a few sentences with the median tries, time and so on.
        sentences << Tr::tr("Mediana por jugador — %1").arg(describe(feedback.usual));
    //: %n counts players' reports on an earlier version of a level; "it" is the level.
    if (feedback.tried > 0 && feedback.changed > 0)
        sentences << Tr::tr("Hay %n informe(s) de antes de que cambiara.", nullptr, feedback.changed);
    return sentences.join(' ');
}

QString strayReportText(const Report& report)
{
    //: %1 is the name of the player who sent the report.
    return Tr::tr("El informe de «%1» es de otro paquete.").arg(nameOfPlayer(report.playerName));
}

QStringList effortHeadings()
{
    //: All: a column's heading: a player's tries at a level, time, steps undone, hints used, games lost,
    //: and games left unfinished.
    return {Tr::tr("Intentos"), Tr::tr("Tiempo"),   Tr::tr("Deshechos"),
            Tr::tr("Pistas"),   Tr::tr("Derrotas"), Tr::tr("Abandonos")};
}

QStringList figuresOf(const Effort& effort)
{
    return {QString::number(effort.tries),           durationText(effort.seconds),
            QString::number(effort.undos),           QString::number(effort.hints),
            QString::number(totalOf(effort.caught)), QString::number(totalOf(effort.gaveUp))};
}

} // namespace puertas
