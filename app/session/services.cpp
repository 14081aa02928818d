#include "app/session/services.h"

#include "app/session/gamemodule.h"

namespace puertas {

Services::Services(Languages& languages) : languages(languages)
{
    const auto follow = [this] { progress.setEverythingOpen(settings.value(Settings::everythingOpen) != 0); };
    QObject::connect(&settings, &Settings::changed, &progress, follow);
    follow();
}

Challenge Services::challengeOn(Source level, Seed seed, std::shared_ptr<const Replay> ghost) const
{
    Challenge challenge{{}, std::move(level), seed, {}, std::move(ghost)};
    challenge.game = gameOf(*challenge.drawnLevel());
    challenge.terms = moduleOf(challenge.game).termsFor(challenge, settings);
    return challenge;
}

bool Services::finishWriting()
{
    diary.finishWriting();
    const bool areRecordsWritten = progress.finishWriting();
    return savedGames.finishWriting() && areRecordsWritten;
}

} // namespace puertas
