#include "app/session/challenge.h"

#include "app/session/gamemodule.h"
#include "app/storage/progress.h"
#include "model/rules/core/overloaded.h"
#include "resources/language/dates.h"

namespace puertas {

const Level* Challenge::drawnLevel() const
{
    return campaignLevel() ? &campaignLevel()->entry().level() : std::get_if<Level>(&source);
}

std::optional<Level> Challenge::level(const IsCancelled& isCancelled) const
{
    const auto ofTheDay = [&](const Daily& daily) {
        const int weekday = daily.day.dayOfWeek();
        const int difficulty = weekday == Qt::Monday ? 1 : weekday <= Qt::Thursday ? 2 : 3;
        return daily.series.make(difficulty, daily.seed(), isCancelled);
    };
    return std::visit(Overloaded{[](const CampaignLevel& level) { return std::optional(level.load()); },
                                 [](const Level& level) { return std::optional(level); },
                                 [&](const Generator& maker) { return maker.make(seed, isCancelled); },
                                 ofTheDay},
                      source);
}

QString Challenge::title() const
{
    const auto ofTheDay = [](const Daily& daily) {
        return daily.series.title().arg(dates::inFigures(daily.day));
    };
    return std::visit(Overloaded{[](const CampaignLevel& level) { return level.name(); },
                                 [](const Level& level) { return titleOf(level); },
                                 [this](const Generator& maker) { return maker.title(seed); }, ofTheDay},
                      source);
}

QString Challenge::recordKey() const
{
    const auto ofGenerated = [this](const Generator& maker) -> QString {
        return maker.hasRecordPerSeed ? maker.name + '/' + QString::number(seed) : maker.name;
    };
    return std::visit(
        Overloaded{[](const CampaignLevel& level) { return level.recordKey(); },
                   [](const Level& level) { return ownRecordKeyOf(level); }, ofGenerated,
                   [](const Daily& daily) { return dailyRecordKeyOf(daily.series.name, daily.day); }},
        source);
}

QString Challenge::textOf(QString LevelInfo::*text) const
{
    const QString words = drawnLevel() ? infoOf(*drawnLevel()).*text : QString();
    return campaignLevel() ? campaignLevel()->campaign->translated(words) : words;
}

QString titleOf(const Level& level)
{
    return infoOf(level).name.isEmpty() ? moduleOf(gameOf(level)).untitledLevel() : infoOf(level).name;
}

} // namespace puertas
