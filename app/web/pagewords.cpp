#include "app/web/pagewords.h"

#include "app/games/halloween/street/outingnarration.h"
#include "app/session/gamemodule.h"
#include "app/session/lookaround.h"
#include "app/web/studio.h"
#include "model/halloween/displaynames.h"
#include "model/packs/texts.h"
#include "model/tower/rivals.h"
#include "resources/language/languages.h"
#include "resources/language/reportwording.h"

#include <QRegularExpression>

namespace puertas::web {
namespace {

/// No language's plurals look past the last two digits of a count of a hundred or more.
constexpr int countsWithOwnForms = 200;

/// What the scripts pass to `tr()`.
QStringList wordsIn(const QString& scripts)
{
    static const QRegularExpression call(R"re(\btr\("([^"]+).)re");
    QStringList words;
    for (const QRegularExpressionMatch& match : call.globalMatch(scripts))
        words << match.captured(1);
    words.removeDuplicates();
    return words;
}

/// Nothing, where the page has that text already.
QString unlessSame(const QString& translation, const QString& source)
{
    return translation == source ? QString() : translation;
}

QJsonValue describeWord(const Phrasebook& phrasebook, const QString& source)
{
    if (!source.contains("%n"))
        return unlessSame(phrasebook.lookUp({qUtf8Printable(source)}), source);
    QStringList forms;
    QString picks;
    for (int count = 0; count < countsWithOwnForms; ++count) {
        const QString form = phrasebook.lookUp({qUtf8Printable(source), nullptr, count});
        if (!forms.contains(form))
            forms << form;
        picks += QString::number(forms.indexOf(form));
    }
    return QJsonObject{{"forms", QJsonArray::fromStringList(forms)}, {"picks", picks}};
}

QJsonObject describeModule(Game game)
{
    const GameModule& module = moduleOf(game);
    QJsonObject controls;
    for (const auto& [name, control] : pageControlsOf(game))
        controls[name] = infoOf(control).name();
    const auto describeRule = [](const Rule& rule) {
        return QJsonObject{{"pictures", QJsonArray::fromStringList(rule.pictures)}, {"text", rule.text()}};
    };
    return {
        {"title", module.title()}, {"rules", arrayOf(module.rules(), describeRule)}, {"controls", controls}};
}

QJsonObject describeCharacter(tower::Character character)
{
    const tower::Profile& profile = profileOf(character);
    return {{"name", profile.name()},
            {"habit", profile.habit()},
            {"lines", QJsonArray{profile.afterLosing(), profile.afterWinning()}}};
}

QJsonObject describeNames()
{
    using namespace halloween;
    const auto named = [](const auto& values) {
        return arrayOf(values, [](auto value) { return displayName(value); });
    };
    const auto nameOfRival = [](tower::Rival rival) {
        return botFor(rival) ? displayName(*botFor(rival)) : QString();
    };
    return {
        {"ways", arrayOf(allDirections, wayName)},
        {"props", named(snake::allProps)},
        {"sideGoals", named(snake::sideGoalNames.values())},
        {"kids", named(kidNames.values())},
        {"costumes", named(costumeNames.values())},
        {"residents", named(residentNames.values())},
        {"greetings", arrayOf(allGreetings, spoken)},
        {"obstructions", arrayOf(allObstructions, [](Obstruction why) { return obstructionText(why)(); })},
        {"players", named(tower::bothPlayers)},
        {"rivals", arrayOf(tower::rivalNames.values(), nameOfRival)},
        {"items", named(tower::itemNames.values())},
        {"itemEffects",
         arrayOf(tower::itemNames.values(), [](tower::Item item) { return explanation(item); })},
        {"effort", QJsonArray::fromStringList(effortHeadings())}};
}

QJsonObject describeLanguage(const PageLanguage& language, const Campaign& campaign,
                             const std::set<Game>& games, const QStringList& words)
{
    const LanguageScope scope(language.catalogue);
    const auto translateWord = [&](const QString& source) {
        return describeWord(scope.phrasebook(), source);
    };
    const auto translateText = [&](const packs::PackText& each) {
        return unlessSame(campaign.translated(each.text, language.code), each.text);
    };
    QJsonObject modules;
    for (const Game game : games)
        modules[gameNames[game]] = describeModule(game);
    QJsonObject pieces;
    for (const snake::Piece piece : snake::allPieces)
        pieces[QString(char(piece))] = displayName(piece);
    const auto draughtsAt = [](tower::Draught::Reach reach) {
        return arrayOf(tower::draughtSideNames.values(), [reach](tower::Draught::Side side) {
            return describe(tower::Draught{reach, side});
        });
    };
    const QLocale locale = Languages::localeOf(language.catalogue);
    return {{"code", browserCodeOf(language.code)},
            {"name", Languages::nativeName(language.code)},
            {"isRightToLeft", locale.textDirection() == Qt::RightToLeft},
            {"decimalPoint", locale.decimalPoint()},
            {"words", arrayOf(words, translateWord)},
            {"texts", arrayOf(packs::textsOf(campaign.pack()), translateText)},
            {"games", modules},
            {"pieces", pieces},
            {"characters", games.contains(Game::Tower)
                               ? arrayOf(tower::characterNames.values(), describeCharacter)
                               : QJsonArray()},
            {"names", describeNames()},
            {"draughts", arrayOf(tower::reachNames.values(), draughtsAt)}};
}

} // namespace

std::vector<PageLanguage> pageLanguagesOf(const Pack& pack)
{
    QStringList codes = QStringList{packs::sourceLanguageOf(pack)} + pack.translations.keys();
    codes.removeDuplicates();
    QStringList left = Languages::available();
    std::vector<PageLanguage> languages;
    for (const QString& code : std::as_const(codes)) {
        languages.push_back({code, Languages::match(code).value_or("en")});
        left.removeAll(Languages::match(code).value_or(QString()));
    }
    for (const QString& code : std::as_const(left))
        languages.push_back({code, code});
    return languages;
}

QString browserCodeOf(QString code)
{
    return code.replace('_', '-');
}

std::map<QString, Control> pageControlsOf(Game game)
{
    static const QRegularExpression gamesOwn("^(snake|kid|street|tower)-");
    std::map<QString, Control> controls;
    for (const ControlInfo& info : allControls()) {
        const bool isClassicOnly =
            info.control >= Control::TitoVenom && info.control <= Control::JuanitaHarleyQuinn;
        if (info.appliesTo(game) && !isClassicOnly)
            controls[QString(info.id).remove(gamesOwn)] = info.control;
    }
    return controls;
}

QJsonObject describeLanguages(const Campaign& campaign, const std::set<Game>& games, const QString& scripts)
{
    const QStringList words = wordsIn(scripts);
    return {{"words", QJsonArray::fromStringList(words)},
            {"texts",
             arrayOf(packs::textsOf(campaign.pack()), [](const packs::PackText& each) { return each.text; })},
            {"languages", arrayOf(pageLanguagesOf(campaign.pack()), [&](const PageLanguage& language) {
                 return describeLanguage(language, campaign, games, words);
             })}};
}

Excuses excusesFor(const Pack& pack)
{
    Excuses excuses;
    std::set<QString> spoken;
    for (const PageLanguage& language : pageLanguagesOf(pack)) {
        if (!spoken.insert(language.catalogue).second)
            continue;
        const LanguageScope scope(language.catalogue);
        const auto paragraph = [&](const QString& words) {
            return QString("<p lang=\"%1\" dir=\"auto\">%2</p>")
                .arg(browserCodeOf(language.catalogue).toHtmlEscaped(), words.toHtmlEscaped());
        };
        excuses.withoutScripts += paragraph(Tr::tr(
            "Esto es un juego, y una vista previa no lo puede correr. Abrí el archivo con un navegador, como Chrome o Firefox, con JavaScript activado. Si tu teléfono no lo ofrece, como pasa en un iPhone, pedile a quien te lo mandó que lo publique y te pase el enlace."));
        excuses.tooOld += paragraph(Tr::tr(
            "Este navegador no puede abrir el juego. Actualizalo o probá con otro. Si tampoco anda, puede que el archivo haya llegado cortado."));
    }
    return excuses;
}

} // namespace puertas::web
