#pragma once

#include "app/devices/input/control.h"
#include "model/packs/campaign.h"

#include <map>
#include <set>

/// All that a page says, in each language.
namespace puertas::web {

struct PageLanguage {
    QString code;      ///< In which the pack is read.
    QString catalogue; ///< The nearest that the program itself has.
};

/// The pack's own, and then the program's.
std::vector<PageLanguage> pageLanguagesOf(const Pack& pack);
/// Such as `pt-BR`.
QString browserCodeOf(QString code);

/// By the names that a page gives them, which are the same in every game that has them.
std::map<QString, Control> pageControlsOf(Game game);

/// All that a page says, in each of its languages. Its own words are those that its scripts pass to `tr()`.
QJsonObject describeLanguages(const Campaign& campaign, const std::set<Game>& games, const QString& scripts);

/// What a page shows if it cannot be played, as paragraphs of HTML in several languages.
struct Excuses {
    QString withoutScripts;
    QString tooOld;
};
Excuses excusesFor(const Pack& pack);

} // namespace puertas::web
