#include "editor/pack/story/moment.h"

#include "model/core/tr.h"

namespace puertas::editor {

std::vector<Moment> momentsOf(const Pack& pack)
{
    std::vector<Moment> moments;
    for (int level = 0; level < pack.size(); ++level) {
        if (pack.beginsChapter(level))
            moments.push_back({level, false, true});
        moments.insert(moments.end(), {{level, false}, {level, true}});
        if (pack.endsChapter(level))
            moments.push_back({level, true, true});
    }
    return moments;
}

QString nameOf(const Moment& moment, const Pack& pack)
{
    //: All: when a scene plays. %1 is a chapter's name.
    if (moment.isOfChapter)
        return (moment.isAfter ? Tr::tr("Al terminar el capítulo «%1»")
                               : Tr::tr("Al empezar el capítulo «%1»"))
            .arg(pack.chapterAt(moment.level)->name.simplified());
    const QString name = infoOf(pack.entries[moment.level].level()).name.simplified();
    //: All: when a scene plays. %1 is a level's number.
    const QString when = moment.isAfter ? Tr::tr("Después del nivel %1") : Tr::tr("Antes del nivel %1");
    return when.arg(moment.level + 1) + (name.isEmpty() ? QString() : " · " + name);
}

} // namespace puertas::editor
