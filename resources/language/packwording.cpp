#include "resources/language/packwording.h"

#include "model/core/tr.h"
#include "resources/language/wording.h"

namespace puertas {

QString levelNumbers(const std::vector<int>& indices)
{
    constexpr int mostNamed = 12;
    QStringList numbers;
    for (const int index : indices)
        numbers << QString::number(index + 1);
    return numbers.size() > mostNamed ? numbers.first(mostNamed).join(", ") + u'…' : listOf(numbers);
}

QString placeOf(const packs::PackText& text)
{
    using enum packs::PackText::Kind;
    const int number = text.level + 1;
    switch (text.kind) {
    case Name: return Tr::tr("Nombre del paquete");
    case Description: return Tr::tr("Descripción");
    case Closing: return Tr::tr("Palabras finales");
    case Chapter: return Tr::tr("Nombre de un capítulo");
    case LevelName: return Tr::tr("Nivel %1: nombre").arg(number);
    case Briefing: return Tr::tr("Nivel %1: introducción").arg(number);
    case Tip: return Tr::tr("Nivel %1: consejo").arg(number);
    case Sign: return Tr::tr("Nivel %1: cartel").arg(number);
    case Speaker: return Tr::tr("Un personaje");
    case Speech: break;
    }
    return Tr::tr("Nivel %1: escena").arg(number);
}

QString describe(const packs::Changes& changes)
{
    QStringList sentences;
    if (!changes.changed.empty())
        //: %1 lists their numbers.
        sentences << Tr::tr("Cambia(n) el/los nivel(es) %1.", nullptr, int(changes.changed.size()))
                         .arg(levelNumbers(changes.changed));
    if (!changes.added.empty())
        //: %1 lists their numbers.
        sentences << Tr::tr("Es/son nuevo(s) el/los nivel(es) %1.", nullptr, int(changes.added.size()))
                         .arg(levelNumbers(changes.added));
    if (changes.removed > 0)
        sentences << Tr::tr("Hay %n nivel(es) que ya no está(n).", nullptr, changes.removed);
    return changes.isEmpty() ? Tr::tr("Todos los niveles se juegan igual.") : sentences.join(' ');
}

} // namespace puertas
