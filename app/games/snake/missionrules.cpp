#include "app/games/snake/missionrules.h"

#include "model/core/tr.h"
#include "model/snake/chase.h"

namespace puertas::snake {
namespace {

/// They are stored, as the lessons that a player has had.
constexpr auto topicNames = namesOf<Topic>(
    "turns", "danger", "sentry", "patrol", "wanderer", "key", "exit", "blast", "breach", "metal-gear",
    "restless", "ties", "crate", "plate", "gate", "held-gate", "camera", "locker", "duct", "dog", "routes");

Lesson lessonOn(Topic topic, Cell cell)
{
    return {topicNames[topic], [topic] { return ruleOf(topic); }, [cell] { return cell; },
            topic == Topic::Ties};
}

Lesson lessonOn(Topic topic, const Character& character)
{
    Lesson lesson = lessonOn(topic, Cell());
    lesson.cell = [&character] { return character.position(); };
    return lesson;
}

Topic topicOf(Prop prop)
{
    switch (prop) {
    case Prop::Crate: return Topic::Crate;
    case Prop::Plate: return Topic::Plate;
    case Prop::Gate: return Topic::Gate;
    case Prop::Camera: return Topic::Camera;
    case Prop::Locker: return Topic::Locker;
    case Prop::Duct: return Topic::Duct;
    case Prop::Dog: break;
    }
    return Topic::Dog;
}

Topic topicOf(Duty duty)
{
    return duty == Duty::Sentry ? Topic::Sentry : duty == Duty::Patrolling ? Topic::Patrol : Topic::Wanderer;
}

} // namespace

QString ruleOf(Topic topic)
{
    switch (topic) {
    case Topic::Turns:
        return Tr::tr("En cada turno das un paso, y después lo dan los enemigos. No podés quedarte quieto.");
    case Topic::Danger: return Tr::tr("En las celdas rayadas te verían. Si te atrapan, podés deshacer.");
    case Topic::Sentry: return Tr::tr("Un centinela no se mueve. Te atrapa si pisás una celda rayada.");
    case Topic::Patrol:
        return Tr::tr("Repite su ronda, y su flecha muestra el próximo paso. Si algo se lo corta, espera.");
    case Topic::Wanderer: return Tr::tr("Este guardia anda al azar, pero su flecha muestra el próximo paso.");
    case Topic::Key: return Tr::tr("La salida se abre cuando juntás todas las llaves.");
    case Topic::Exit:
        return Tr::tr("Al pisar la salida ganás, aunque te estén mirando. Ningún enemigo entra.");
    case Topic::Blast:
        return Tr::tr(
            "El C4 vuela paredes rajadas y salidas blindadas, si no hay guardias a 3 pasos o menos.");
    case Topic::Breach: return Tr::tr("Los enemigos no pasan por un boquete.");
    case Topic::MetalGear:
        return Tr::tr(
            "Metal Gear va derecho hacia vos, sin pensar en las paredes. Plantá C4 al moverte y hacé que lo pise.");
    case Topic::Restless: return Tr::tr("Metal Gear nunca se queda quieto: si no puede acercarse, se aleja.");
    case Topic::Ties:
        return Tr::tr(
            "Entre pasos igual de buenos, quien te persigue elige en este orden: arriba, derecha, abajo, izquierda.");
    case Topic::Crate:
        return Tr::tr("Un cajón se empuja si hay lugar detrás. Tapa cámaras y frena guardias.");
    case Topic::Plate:
        return Tr::tr("Una placa abre su compuerta mientras la pise algo: vos, un cajón o un enemigo.");
    case Topic::Gate:
        return Tr::tr("Una compuerta se abre mientras haya algo sobre cada placa con su símbolo.");
    case Topic::HeldGate: return Tr::tr("Una compuerta no se cierra mientras haya algo en ella.");
    case Topic::Camera:
        return Tr::tr(
            "Una cámara ve en línea recta, hasta que algo o alguien la tape. La línea de trazos es su próxima mirada.");
    case Topic::Locker: return Tr::tr("En un casillero nadie te ve, y solo ahí podés esperar un turno.");
    case Topic::Duct:
        return Tr::tr("Pisás una punta de un conducto y salís por la otra. Los enemigos no entran.");
    case Topic::Dog:
        return Tr::tr(
            "Un perro te huele donde hay huellas, y se te acerca. Si no puede acercarse, se queda.");
    case Topic::Routes: break;
    }
    return Tr::tr(
        "Hacé clic en una celda para ir, o arrastrá desde Snake para ver antes qué haría cada enemigo.");
}

std::optional<Lesson> MissionRules::lessonOfPieceAt(Cell cell) const
{
    const Field field = m_mission.field();
    if (!field.board.tiles.contains(cell))
        return std::nullopt;
    for (std::size_t number = 0; number < field.guards.size(); ++number)
        if (field.guards[number].cell == cell)
            return lessonOn(topicOf(dutyOf(field.board.laps[number].size())), *m_mission.guards()[number]);
    if (const std::optional<int> dog = field.situation.dogs.indexOf(cell))
        return lessonOn(Topic::Dog, *m_mission.dogs()[*dog]);
    if (field.situation.metalGear == cell)
        return lessonOn(Topic::MetalGear, *m_mission.metalGear());
    if (const std::optional<int> crate = field.situation.crates.indexOf(cell)) {
        Lesson lesson = lessonOn(Topic::Crate, cell);
        lesson.cell = [this, crate] { return m_mission.state().situation.crates[*crate]; };
        return lesson;
    }
    if (const std::optional<PlacedProp> placed = propsIn(field).at(cell))
        return lessonOn(topicOf(placed->prop), cell);

    switch (field.board.pieceAt(cell, field.situation)) {
    case Piece::Key: return lessonOn(Topic::Key, cell);
    case Piece::Exit: return lessonOn(Topic::Exit, cell);
    case Piece::C4: return lessonOn(field.situation.metalGear ? Topic::MetalGear : Topic::Blast, cell);
    case Piece::CrackedWall:
    case Piece::ReinforcedExit: return lessonOn(Topic::Blast, cell);
    default: break;
    }
    return field.board.has(Board::Entity::CrackedWall, cell) ? std::optional(lessonOn(Topic::Breach, cell))
                                                             : std::nullopt;
}

std::optional<Lesson> MissionRules::lessonAt(Cell cell) const
{
    const Situation& now = m_mission.state().situation;
    std::optional<Lesson> lesson = lessonOfPieceAt(cell);
    if (lesson && (now.metalGear == cell || now.dogs.contains(cell))) {
        lesson->rule = [rule = lesson->rule, isRestless = now.metalGear == cell] {
            return rule() + (isRestless ? ' ' + ruleOf(Topic::Restless) : QString()) + ' ' +
                   ruleOf(Topic::Ties);
        };
        lesson->numbersSides = true;
    }
    return lesson;
}

std::vector<Lesson> MissionRules::lessonsOfLastTurn() const
{
    const Field field = m_mission.field();
    std::vector<Lesson> due;
    if (m_mission.canUndo() && (field.situation.metalGear || !m_mission.dogs().empty())) {
        const Situation before = m_mission.history().stateAt(m_mission.state().turn - 1).situation;
        if (const std::optional<Cell> to = field.situation.metalGear) {
            if (isRetreat(field, *before.metalGear, *to))
                due.push_back(lessonOn(Topic::Restless, *m_mission.metalGear()));
            if (isTie(field, *before.metalGear, *to))
                due.push_back(lessonOn(Topic::Ties, *m_mission.metalGear()));
        }
        for (int dog = 0; dog < before.dogs.size(); ++dog)
            if (isTie(field, before.dogs[dog], field.situation.dogs[dog]))
                due.push_back(lessonOn(Topic::Ties, *m_mission.dogs()[dog]));
    }
    for (const Circuit& circuit : field.board.props.circuits)
        for (const Cell gate : circuit.gates)
            if (field.isTaken(gate) && !field.isPowered(circuit))
                due.push_back(lessonOn(Topic::HeldGate, gate));
    return due;
}

std::vector<Lesson> MissionRules::lessonsDue() const
{
    constexpr Cell reach{dogRange + 1, dogRange + 1};
    const Cell snake = m_mission.snake().position();
    std::vector<Lesson> due = lessonsOfLastTurn();
    if (m_mission.state().situation.metalGear)
        due.push_back(lessonOn(Topic::MetalGear, *m_mission.metalGear()));

    for (const Camera& camera : m_mission.board().props.cameras) // It matters from afar.
        if (stepsBetween(camera.cell, snake) <= 3 * reach.x)
            due.push_back(lessonOn(Topic::Camera, camera.cell));

    std::vector<Cell> near = Area::between(snake - reach, snake + reach).cells();
    std::ranges::stable_sort(near, {}, [snake](Cell cell) { return stepsBetween(cell, snake); });
    for (const Cell cell : near)
        if (std::optional<Lesson> lesson = lessonOfPieceAt(cell);
            lesson && stepsBetween(cell, snake) <= reach.x &&
            m_mission.board().pieceAt(cell, m_mission.state().situation) != Piece::Exit)
            due.push_back(std::move(*lesson));

    const auto walks = [](const auto& guard) { return guard->nextStep().has_value(); };
    if (std::ranges::any_of(m_mission.guards(), walks) || !m_mission.dogs().empty() || m_mission.metalGear())
        for (const Topic topic : {Topic::Turns, Topic::Routes})
            due.push_back(lessonOn(topic, m_mission.snake()));
    return due;
}

int MissionRules::worthOf(Cell cell) const
{
    const Board& board = m_mission.board();
    if (!board.tiles.contains(cell))
        return 0;
    const int steps = stepsBetween(cell, m_mission.snake().position());
    if (steps == 0 || lessonOfPieceAt(cell))
        return steps == 0 ? 30 : 12;
    if (board.tiles[cell].terrain == Terrain::Wall)
        return 1;
    Situation there = m_mission.state().situation;
    there.snake = cell;
    return steps == 1 || !Field{board, there, m_mission.state().guards}.watchersOfSnake().empty() ? 8 : 2;
}

} // namespace puertas::snake
