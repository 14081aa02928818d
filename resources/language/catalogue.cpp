#include "resources/language/catalogue.h"

#include "model/core/tr.h"
#include "resources/language/tsfile.h"

#include <QFileInfo>
#include <QMultiHash>
#include <QSet>

namespace puertas {
namespace {

using ts::Catalogue;
using ts::Message;

Catalogue blankCatalogue()
{
    Catalogue blank{{}, ts::load(":/translations/puertas_en.ts")->messages};
    for (Message& message : blank.messages) {
        message.translatorComment = std::exchange(message.forms, {QString()}).last();
        message.isFinished = false;
    }
    return blank;
}

/// Gives a blank message the work of the likeliest among those with its text, and returns those of them that
/// then have nothing left to keep.
QList<const Message*> inherit(Message& message, QList<const Message*> namesakes)
{
    namesakes.removeIf([&](const Message* old) { return old->isPlural != message.isPlural; });
    if (namesakes.isEmpty())
        return {};
    const auto likeness = [&](const Message* old) {
        return std::tuple(old->disambiguation == message.disambiguation, old->context == message.context,
                          !old->hasVanished, old->isFinished);
    };
    const Message* closest = std::ranges::max(namesakes, {}, likeness);
    const Message* best = std::ranges::max(
        namesakes, {}, [&](const Message* old) { return std::pair(old->isTranslated(), likeness(old)); });
    if (best->isTranslated()) {
        message.forms = best->forms;
        message.isFinished = best->isFinished;
    }
    // A comment that is only the template's English gives way to one of the translator's own.
    const QStringList stock{QString(), message.translatorComment};
    for (const Message* old : {best, closest})
        if (!stock.contains(old->translatorComment))
            message.translatorComment = old->translatorComment;
    namesakes.removeIf([&](const Message* old) {
        return (old->isTranslated() && old->forms != message.forms) ||
               (!stock.contains(old->translatorComment) &&
                old->translatorComment != message.translatorComment);
    });
    return namesakes;
}

CarriedOver carryOver(const Catalogue& earlier, Catalogue& fresh)
{
    fresh.language = earlier.language;
    QMultiHash<QString, const Message*> bySource;
    for (const Message& old : earlier.messages)
        bySource.insert(old.source, &old);

    CarriedOver counts;
    QSet<const Message*> absorbed;
    for (Message& message : fresh.messages) {
        for (const Message* old : inherit(message, bySource.values(message.source)))
            absorbed << old;
        ++(message.isTranslated() ? counts.matched : counts.missing);
    }
    for (const Message& old : earlier.messages) {
        if (absorbed.contains(&old) || (!old.isTranslated() && old.translatorComment.isEmpty()))
            continue;
        fresh.messages.push_back(old);
        fresh.messages.back().hasVanished = true;
        counts.vanished += old.isTranslated() ? 1 : 0;
    }
    return counts;
}

} // namespace

Result<CarriedOver> saveTranslationTemplate(const QString& path)
{
    const Result<Catalogue> earlier = QFileInfo(path).size() > 0 ? ts::load(path) : Catalogue();
    if (!earlier)
        return Failure{earlier.failure().message + ' ' +
                       Tr::tr("Queda como está. Corregilo, o elegí otro nombre.")};
    Catalogue catalogue = blankCatalogue();
    const CarriedOver counts = carryOver(*earlier, catalogue);
    if (const std::optional<Failure> failure = ts::save(path, catalogue))
        return *failure;
    return counts;
}

} // namespace puertas
