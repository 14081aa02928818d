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
    case Game::Halloween: return Tr::tr("%n caramelo(s)", nullptr, length);
    case Game::Tower: return clockText(length);
    case Game::Snake: break;
    }
    return Tr::tr("%n turno(s)", nullptr, length);
}

QString nameOfPlayer(const QString& typed)
{
    return typed.isEmpty() ? Tr::tr("Sin nombre") : typed;
}

QString describe(const packs::Showing& showing, Game game)
{
    using enum packs::Showing::Outcome;
    switch (showing.outcome) {
    //: %1 is a number of turns or of candies, or a time.
    case Won: return Tr::tr("Ganó: %1").arg(winText(game, showing.length));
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
    //: How many players won a level, and how many tried it.
    return Tr::tr("Ganaron: %1 de %2").arg(feedback.won).arg(feedback.tried);
}

QString describe(const Effort& effort)
{
    return Tr::tr("Intentos: %1. Tiempo: %2. Pasos deshechos: %3. Pistas: %4.")
        .arg(effort.tries)
        .arg(durationText(effort.seconds))
        .arg(effort.undos)
        .arg(effort.hints);
}

QString summaryOf(const packs::LevelFeedback& feedback, std::optional<int> difficulty)
{
    QStringList sentences{tallyOf(feedback) + '.'};
    if (feedback.tried > 0 && difficulty)
        sentences << Tr::tr("Dificultad prevista: %1.").arg(*difficulty);
    if (feedback.tried > 0)
        //: %1 is a few sentences with the median tries, time and so on.
        sentences << Tr::tr("Mediana por jugador — %1").arg(describe(feedback.usual));
    if (feedback.tried > 0 && feedback.changed > 0)
        sentences << Tr::tr("Hay %n informe(s) de antes de que cambiara.", nullptr, feedback.changed);
    return sentences.join(' ');
}

QString strayReportText(const Report& report)
{
    return Tr::tr("El informe de «%1» es de otro paquete.").arg(nameOfPlayer(report.playerName));
}

QStringList effortHeadings()
{
    return {Tr::tr("Intentos"), Tr::tr("Tiempo"),
            //: A heading: how many steps were undone.
            Tr::tr("Deshechos"), Tr::tr("Pistas"),
            //: A heading: how many times a player was caught, or otherwise lost.
            Tr::tr("Derrotas"),
            //: A heading: how many games a player left unfinished.
            Tr::tr("Abandonos")};
}

QStringList figuresOf(const Effort& effort)
{
    return {QString::number(effort.tries),           durationText(effort.seconds),
            QString::number(effort.undos),           QString::number(effort.hints),
            QString::number(totalOf(effort.caught)), QString::number(totalOf(effort.gaveUp))};
}

} // namespace puertas
