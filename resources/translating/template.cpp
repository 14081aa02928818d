#include "resources/translating/template.h"

#include "model/core/tr.h"
#include "resources/language/messages.h"

#include <QFileInfo>
#include <QLocale>
#include <QMultiHash>
#include <QSet>

namespace puertas {
namespace {

using ts::Catalogue;
using ts::Message;

Catalogue blankCatalogue(CataloguePart part, const QString& language)
{
    Catalogue blank{language, messagesOf(part)};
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
    const auto isOfSameSense = [&](const Message* old) {
        return old->disambiguation == message.disambiguation;
    };
    const bool hasItsOwn = std::ranges::any_of(namesakes, isOfSameSense);
    namesakes.removeIf([&](const Message* old) {
        return old->isPlural != message.isPlural || (hasItsOwn && !isOfSameSense(old));
    });
    if (namesakes.isEmpty())
        return {};
    const auto likeness = [&](const Message* old) {
        return std::tuple(old->context == message.context, !old->hasVanished, old->isFinished);
    };
    const Message* closest = std::ranges::max(namesakes, {}, likeness);
    const Message* best = std::ranges::max(
        namesakes, {}, [&](const Message* old) { return std::pair(old->isTranslated(), likeness(old)); });
    if (best->isTranslated()) {
        message.forms = best->forms;
        // Where finished ones disagree, the translator chooses.
        message.isFinished = best->isFinished && std::ranges::none_of(namesakes, [&](const Message* old) {
                                 return old->isFinished && !old->hasVanished && old->forms != best->forms;
                             });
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

/// That which the files name, or else the one that they are named for.
QString languageOf(const std::vector<Catalogue>& earlier, const QString& path)
{
    for (const Catalogue& catalogue : earlier)
        if (!catalogue.language.isEmpty())
            return catalogue.language;
    const QString code = languageOfCatalogue(path);
    return QLocale(code).language() == QLocale::C ? QString() : code;
}

} // namespace

CarriedOver carryOver(const std::vector<Catalogue>& earlier, std::vector<Catalogue>& blank)
{
    QMultiHash<QString, const Message*> bySource;
    for (const Catalogue& catalogue : earlier)
        for (const Message& old : catalogue.messages)
            bySource.insert(old.source, &old);

    CarriedOver counts;
    QSet<const Message*> absorbed;
    for (Catalogue& catalogue : blank) {
        for (Message& message : catalogue.messages) {
            for (const Message* old : inherit(message, bySource.values(message.source)))
                absorbed << old;
            ++(message.isTranslated() ? counts.matched : counts.missing);
        }
    }
    for (std::size_t file = 0; file < earlier.size(); ++file) {
        for (const Message& old : earlier[file].messages) {
            if (absorbed.contains(&old) || (!old.isTranslated() && old.translatorComment.isEmpty()))
                continue;
            blank[file].messages.emplace_back(old).hasVanished = true;
            counts.vanished += old.isTranslated() ? 1 : 0;
        }
    }
    return counts;
}

Result<CarriedOver> saveTranslationTemplate(const QString& path)
{
    std::vector<Catalogue> earlier;
    for (const CataloguePart part : catalogueParts) {
        const QString partPath = pathOfPart(part, path);
        const Result<Catalogue> read = QFileInfo(partPath).size() > 0 ? ts::load(partPath) : Catalogue();
        if (!read)
            return Failure{read.failure().message + ' ' +
                           Tr::tr("Queda como está. Corregilo, o elegí otro nombre.")};
        earlier.push_back(*read);
    }
    std::vector<Catalogue> fresh;
    fresh.reserve(earlier.size());
    for (const CataloguePart part : catalogueParts)
        fresh.push_back(blankCatalogue(part, languageOf(earlier, path)));
    const CarriedOver counts = carryOver(earlier, fresh);
    // The game's file goes last, since it may be the only one that holds the others' translations so far.
    for (std::size_t file = fresh.size(); file-- > 0;) {
        if (const auto failure = ts::save(pathOfPart(catalogueParts[file], path), fresh[file])) {
            // Those that were written may have given translations up to this one.
            while (++file < fresh.size())
                std::ignore = ts::save(pathOfPart(catalogueParts[file], path), earlier[file]);
            return *failure;
        }
    }
    return counts;
}

} // namespace puertas
