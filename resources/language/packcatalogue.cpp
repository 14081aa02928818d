#include "resources/language/packcatalogue.h"

#include "model/core/tr.h"
#include "model/packs/texts.h"
#include "resources/language/packwording.h"
#include <QHash>

namespace puertas {
namespace {

/// Linguist adds a region to a language, so `en_US` goes into a pack's `en`.
QString columnFor(const Pack& pack, QString language)
{
    language.replace('-', '_');
    const QString base = language.section('_', 0, 0);
    return !pack.translations.contains(language) && pack.translations.contains(base) ? base : language;
}

} // namespace

ts::Catalogue catalogueOf(const Pack& pack, const QString& language)
{
    ts::Catalogue catalogue{language, {}, packs::sourceLanguageOf(pack)};
    const Translations table = pack.translations.value(language);
    for (const packs::PackText& each : packs::textsOf(pack)) {
        const Translation translation = table.value(each.text);
        catalogue.messages.push_back({.context = "Pack",
                                      .source = each.text,
                                      .developerComment = placeOf(each),
                                      .forms = {translation.text},
                                      .isFinished = !translation.text.isEmpty() && !translation.needsReview});
    }
    return catalogue;
}

Result<int> importTranslations(Pack& pack, const ts::Catalogue& catalogue, const QString& language)
{
    const QString column = catalogue.language.isEmpty() ? language : columnFor(pack, catalogue.language);
    if (column.isEmpty())
        return Failure{
            Tr::tr("El archivo no dice su idioma. Elegí una celda de ese idioma, y probá de nuevo.")};

    const std::vector<packs::PackText> texts = packs::textsOf(pack);
    QHash<QString, int> longestOf;
    for (const packs::PackText& each : texts)
        longestOf[each.text] = packs::longestText(each.kind);
    Translations arrived;
    for (const ts::Message& message : catalogue.messages) {
        if (!message.isTranslated() || message.hasVanished || message.source.isEmpty())
            continue;
        const int longest = longestOf.value(message.source, limits::textLength);
        //: %1 is the start of the original text, in quotes; %2 is the most characters allowed.
        if (message.forms.first().toUcs4().size() > longest)
            return Failure{Tr::tr("La traducción de %1 pasa el límite de %2 caracteres.")
                               .arg(excerptOf(message.source))
                               .arg(longest)};
        arrived[message.source] = {message.forms.first(), !message.isFinished};
    }
    packs::adoptStaleTranslations(texts, arrived);
    if (packs::coverageOf(texts, arrived).missing == std::ssize(texts))
        return Failure{Tr::tr("El archivo no traduce ningún texto de este paquete.")};

    Translations& table = pack.translations[column];
    for (const auto& [source, translation] : std::as_const(arrived).asKeyValueRange())
        // A draft does not displace finished work.
        if (const Translation now = table.value(source);
            !translation.needsReview || now.text.isEmpty() || now.needsReview)
            table.insert(source, translation);
    return int(arrived.size());
}

} // namespace puertas
