#include "app/window/menus/unfinished.h"

#include "app/session/gamemodule.h"
#include "app/session/plan.h"

#include <QFileInfo>

namespace puertas {

std::function<std::vector<Unfinished>(const IsCancelled&)>
summarising(SavedGames& savedGames, const std::vector<SavedGames::Entry>& entries)
{
    std::vector<std::shared_future<Result<SavedGame>>> readings;
    std::ranges::transform(entries, std::back_inserter(readings),
                           [&](const SavedGames::Entry& entry) { return savedGames.read(entry.path); });
    return [entries, readings](const IsCancelled&) {
        std::vector<Unfinished> games;
        for (const SavedGames::Entry& entry : entries) {
            if (const Result<SavedGame>& saved = readings[games.size()].get())
                games.push_back({entry, saved->recordKey(),
                                 [played = attemptIn(*saved).challenge] { return played.title(); },
                                 moduleOf(gameOf(saved->replay)).progressOf(saved->replay)});
            else
                games.push_back({entry,
                                 {},
                                 [] { return Tr::tr("No se puede leer"); },
                                 verbatim(QFileInfo(entry.path).fileName())});
        }
        return games;
    };
}

ContinueButton::ContinueButton(const QString& name, SavedGames& savedGames, const SavedGames::Entry& entry,
                               std::function<void()> onClick)
    : Tile(
          name, "action-play.png", 1.5, [] { return Tr::tr("Continuar la partida"); }, std::move(onClick))
{
    m_reading.start(summarising(savedGames, {entry}),
                    [this](const std::vector<Unfinished>& games) { setNote(games.front().title); });
}

} // namespace puertas
