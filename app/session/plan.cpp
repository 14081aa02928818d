#include "app/session/plan.h"

#include "app/session/gamemodule.h"
#include "model/files/content.h"
#include "model/files/replayjson.h"

#include <QJsonDocument>

namespace puertas {
namespace {

/// It is the text of a replay, or only the inputs of one on the level that was played.
std::shared_ptr<const Replay> ghostIn(const QJsonValue& ghost, const Replay& played)
{
    QString text = ghost.toString();
    if (text.isEmpty() && ghost.toArray().isEmpty())
        return nullptr;
    if (!text.startsWith('{')) {
        QJsonObject run = QJsonDocument::fromJson(files::serialize(played)).object();
        run["inputs"] = ghost;
        text = QJsonDocument(run).toJson();
    }
    const Result<Replay> run =
        files::catching([&] { return files::readReplay(files::JsonNode::parse(text)); });
    return run && gameOf(*run) == gameOf(played) && levelOf(*run) ? std::make_shared<Replay>(*run) : nullptr;
}

Challenge challengeNamedIn(const SavedGame& saved)
{
    const QJsonObject& plan = saved.plan;
    const Replay& played = saved.replay;
    const Game game = gameOf(played);
    const auto seed = Seed(plan["seed"].toInteger());
    const QString key = saved.recordKey();
    const std::vector<Source> generated =
        moduleOf(game).sourcesLike(played, QDate::fromString(key.section('/', 1), Qt::ISODate));
    const std::optional<Level> dealt = levelOf(played);
    if (!dealt)
        return {game, generated.front(), seed};

    for (const Source& source : generated)
        if (const Challenge candidate{game, source, seed}; candidate.recordKey() == key)
            return candidate;
    if (const auto level = findCampaignLevel(key, plan["pack"].toString()); level && level->game() == game)
        return {game, *level, seed};
    const Result<Level> drawn = files::parseLevel(plan["level"].toString());
    return {game, drawn && gameOf(*drawn) == game && !whyUnplayable(*drawn) ? *drawn : *dealt, seed};
}

} // namespace

SavedGame toSavedGame(const Attempt& attempt)
{
    const Challenge& challenge = attempt.challenge;
    QJsonObject plan = challenge.terms;
    plan["challenge"] = challenge.recordKey();
    plan["seed"] = qint64(challenge.seed);
    plan["hints"] = challenge.help.hints;
    plan["undos"] = challenge.help.undos;
    plan["borrowed"] = challenge.help.isBorrowed;
    if (challenge.ghost)
        plan["ghost"] = QString::fromUtf8(files::serialize(*challenge.ghost));
    if (const Daily* daily = challenge.daily())
        plan["begunOnTheDay"] = daily->wasBegunOnTheDay;

    // A level of the user's goes along whole, in case its file or its pack is removed or changed.
    const CampaignLevel* level = challenge.campaignLevel();
    const bool isBuiltIn = level && level->campaign->origin() == Campaign::Origin::BuiltIn;
    if (challenge.drawnLevel() && !isBuiltIn)
        plan["level"] = QString::fromUtf8(files::serialize(*challenge.level()));
    if (level && !isBuiltIn)
        plan["pack"] = level->campaign->id();
    return {attempt.replay, plan};
}

Attempt attemptIn(const SavedGame& saved)
{
    const QJsonObject& plan = saved.plan;
    Challenge challenge = challengeNamedIn(saved);
    if (auto* daily = std::get_if<Daily>(&challenge.source))
        daily->wasBegunOnTheDay |= plan["begunOnTheDay"].toBool();
    challenge.terms = plan; // With any keys that nobody knows, so that they are saved again.
    challenge.ghost = ghostIn(plan["ghost"], saved.replay);
    challenge.help = {plan["hints"].toInt(), plan["undos"].toInt(), plan["borrowed"].toBool()};
    return {challenge, saved.replay};
}

std::optional<CampaignLevel> replacementFor(const Challenge& challenge)
{
    const Level* orphan = std::get_if<Level>(&challenge.source);
    const QString packId = challenge.terms["pack"].toString();
    if (!orphan || packId.isEmpty())
        return std::nullopt;
    std::vector<CampaignLevel> levels = levelsOf(Campaign::find(packId));
    std::erase_if(levels,
                  [](const CampaignLevel& level) { return !level.campaign->isPlayableAt(level.index); });
    if (levels.empty())
        return std::nullopt;
    const auto namesake = std::ranges::find(levels, infoOf(*orphan).name, &CampaignLevel::name);
    return namesake == levels.end() ? levels.front() : *namesake;
}

} // namespace puertas
