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
    //: The text that describes a level pack: its field's caption, and its name in lists.
    case Description: return Tr::tr("Descripción");
    //: The text that a level pack shows at its ending.
    case Closing: return Tr::tr("Palabras finales");
    case Chapter: return Tr::tr("Nombre de un capítulo");
    //: Says which text of a pack this is. %1 is the level's number.
    case LevelName: return Tr::tr("Nivel %1: nombre").arg(number);
    //: Names the text that introduces a level. %1 is the level's number.
    case Briefing: return Tr::tr("Nivel %1: introducción").arg(number);
    //: Names the advice written for a level. %1 is the level's number.
    case Tip: return Tr::tr("Nivel %1: consejo").arg(number);
    //: Names the words on a signboard that decorates a level. %1 is the level's number.
    case Sign: return Tr::tr("Nivel %1: cartel").arg(number);
    //: Says which text of a pack this is: the name of a character who speaks in a scene.
    case Speaker: return Tr::tr("Un personaje");
    case Speech: break;
    }
    //: Names a line of a level's story dialogue. %1 is the level's number.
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
    //: %n is how many levels were removed in a pack's new edition.
    if (changes.removed > 0)
        sentences << Tr::tr("Hay %n nivel(es) que ya no está(n).", nullptr, changes.removed);
    return changes.isEmpty() ? Tr::tr("Todos los niveles se juegan igual.") : sentences.join(' ');
}

} // namespace puertas
