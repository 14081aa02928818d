#include "app/games/snake/missionmodes.h"

#include "app/session/gamemodule.h"
#include "app/session/options.h"
#include "app/session/services.h"
#include "app/widgets/chooser.h"
#include "app/widgets/fields.h"
#include "app/widgets/label.h"
#include "model/core/tr.h"
#include "model/rules/core/limits.h"
#include "model/snake/puzzles/puzzle.h"

namespace puertas::snake {
namespace {

Generator openFields(QSize size)
{
    //: The name of a random open map. %1 and %2 are its width and height in cells.
    return {QString("field/%1x%2").arg(size.width()).arg(size.height()),
            [size](Seed) { return Tr::tr("Campo de %1×%2").arg(size.width()).arg(size.height()); },
            [size](Seed, const IsCancelled&) { return openField(size.width(), size.height()); }};
}

Generator puzzles(int difficulty)
{
    return {QString("puzzle/%1").arg(difficulty),
            //: A generated puzzle's name. %1 is a difficulty from 1 to 3, and %2 a seed number.
            [difficulty](Seed seed) { return Tr::tr("Acertijo %1-%2").arg(difficulty).arg(seed); },
            std::bind_front(generatePuzzle, difficulty), true, [] { return Tr::tr("Otro acertijo"); },
            std::bind_front(puzzles, difficulty)};
}

NumberField* createSideField(const QString& name, const Text& caption, int usual, Options& options)
{
    auto* field = new NumberField(name, caption, limits::mapSide);
    field->setText(QString::number(usual));
    field->setMeaningWhenEmpty(verbatim(QString::number(usual)));
    QObject::connect(field, &QLineEdit::textChanged, &options, &Options::changed);
    return field;
}

} // namespace

DailySeries dailyMissions()
{
    return {"daily", [] { return Tr::tr("Misión del día"); },
            //: The title of a daily mission. %1 is its date, in short form.
            [] { return Tr::tr("Misión del %1"); }, "guard.png",
            [](int, Seed seed, const IsCancelled&) { return dailyMap(seed); }};
}

DailySeries dailyPuzzles()
{
    return {"daily-puzzle", [] { return Tr::tr("Acertijo del día"); },
            //: The title of a daily puzzle. %1 is its date, in short form.
            [] { return Tr::tr("Acertijo del %1"); }, "crate.png", generatePuzzle};
}

Generator classicMission(Classic classic)
{
    Generator mission{QString("classic/") + classicNames[classic],
                      [classic](Seed) { return displayName(classic); },
                      [classic](Seed, const IsCancelled&) { return classicMap(classic); }};
    if (classic != classicNames.values().back()) {
        mission.nextCaption = [] { return moduleOf(Game::Snake).nextLevelCaption(); };
        mission.next = std::bind_front(classicMission, Classic(int(classic) + 1));
    }
    return mission;
}

std::vector<Source> generatedMissions(QSize field, QDate day)
{
    std::vector<Source> sources{openFields(field), Daily{dailyMissions(), day}, Daily{dailyPuzzles(), day}};
    for (int difficulty = 1; difficulty <= hardestPuzzle; ++difficulty)
        sources.emplace_back(puzzles(difficulty));
    std::ranges::transform(classicNames.values(), std::back_inserter(sources), classicMission);
    return sources;
}

void offerMissionModes(Options& options)
{
    static constexpr QSize usualField(15, 11);
    std::vector<Text> classics;
    for (const Classic classic : classicNames.values())
        classics.emplace_back([classic] { return displayName(classic); });
    Chooser* first = options.addChooser(
        {"snake/classic", 0, 0, int(classics.size()) - 1},
        //: The caption of a choice: which of the three classic missions to play first.
        [] { return Tr::tr("Empezar por"); }, classics);
    //: A number field: how many cells wide a map, a street or a tower's floor is.
    NumberField* width = createSideField(
        "width", [] { return Tr::tr("Ancho"); }, usualField.width(), options);
    //: A number field: how many rows of cells a map or a street has.
    NumberField* height = createSideField(
        "height", [] { return Tr::tr("Alto"); }, usualField.height(), options);
    QWidget* size = holding(row({width, new Label(verbatim("×")), height}));
    //: A caption for the size of a map, a street or an ornament.
    options.addField([] { return Tr::tr("Tamaño"); }, size);
    //: A mode of Snake: small generated missions, without end.
    const Mode endless = options.endlessMode(
        [] { return Tr::tr("Acertijos"); }, [] { return Tr::tr("Chicos, sin fin, y cada uno con su idea."); },
        //: %1 is how many generated puzzles the player has solved at this difficulty.
        puzzles, [] { return Tr::tr("Resueltos: %1"); });

    const auto classic = [&options, first] {
        return Challenge{Game::Snake, classicMission(Classic(first->index())), options.seed()};
    };
    const auto field = [&options, width, height] {
        const QSize typed(int(width->number().value_or(usualField.width())),
                          int(height->number().value_or(usualField.height())));
        return Challenge{Game::Snake, openFields(typed.expandedTo({1, 1})), options.seed()};
    };
    const auto record = [&progress = options.services().progress](const Challenge& chosen) {
        const std::optional<Record> best = progress.best(chosen.recordKey());
        //: %n is the turns that the mission's best win took, and %1 the stars earned, up to 3.
        return best ? Tr::tr("Récord: %n turno(s). Estrellas: %1.", nullptr, best->time).arg(best->stars)
                    : QString();
    };
    options.offer(
        {options.campaignMode(),
         {[] { return Tr::tr("Misiones clásicas"); }, "metalgear.png",
          [] { return Tr::tr("Las tres originales, hasta Metal Gear."); },
          always({first, options.seedField()}), classic, record},
         {[] { return Tr::tr("Mapa al azar"); }, "dice.png",
          [] { return Tr::tr("Campo abierto, del tamaño que quieras."); },
          always({size, options.seedField()}), field, record},
         options.dailyMode(dailyMissions(), [] { return Tr::tr("Un mapa al azar, el mismo para todos."); }),
         endless,
         options.dailyMode(dailyPuzzles(),
                           [] { return Tr::tr("El mismo para todos. El lunes es el más fácil."); })});
}

} // namespace puertas::snake
