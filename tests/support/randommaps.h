#pragma once

#include "model/rules/snake/patrol.h"
#include "model/snake/map.h"

/// Seeded maps for property tests and benchmarks. They may have errors.
namespace puertas::test {

class MapMaker {
public:
    MapMaker(Seed seed, int width, int height) : random(seed)
    {
        map.seed = seed;
        map.pieces = Grid(width, height, snake::Piece::Floor);
        m_free = map.pieces.find(snake::Piece::Floor);
    }

    std::vector<Cell> take(int count)
    {
        std::vector<Cell> cells;
        for (; count > 0 && !m_free.empty(); --count)
            cells.push_back(random.take(m_free));
        return cells;
    }

    void scatter(snake::Piece piece, int count)
    {
        for (const Cell cell : take(count))
            map.pieces.set(cell, piece);
    }

    void addCameras(int count)
    {
        for (const Cell cell : take(count)) {
            map.pieces.set(cell, snake::Piece::Wall);
            snake::Looks looks(random.between(1, 3));
            for (snake::Look& look : looks)
                look = random.chance(30) ? snake::Look() : random.pick(allDirections);
            map.props.cameras.push_back({cell, looks});
        }
    }

    /// Its gates are all the floor around the exit.
    void gateTheExit(int plates)
    {
        snake::Circuit circuit;
        for (const Cell cell : map.pieces.neighbours(map.pieces.find(snake::Piece::Exit).front()))
            if (std::erase(m_free, cell) > 0)
                circuit.gates.push_back(cell);
        circuit.plates = take(plates);
        map.props.circuits.push_back(circuit);
    }

    /// So many guards in a hundred get one along their row, or else stand as sentries.
    void addPatrols(int percent)
    {
        for (const Cell guard : map.pieces.find(snake::Piece::Guard)) {
            const snake::Patrol patrol{guard, {random.below(map.pieces.width()), guard.y}};
            if (random.chance(percent))
                map.patrols.push_back(
                    snake::firstObstacle(patrol, map.groundForPatrols()) ? snake::Patrol{guard} : patrol);
        }
    }

    Random random;
    snake::Map map;

private:
    std::vector<Cell> m_free;
};

/// Small, and with any mix of pieces.
inline snake::Map randomMapWithProps(Seed seed)
{
    using snake::Piece;
    MapMaker maker(seed, 4 + int(seed % 3), 4 + int(seed / 3 % 2));
    Random& random = maker.random;
    snake::Props& props = maker.map.props;
    maker.map.armor = 1;
    maker.scatter(Piece::Exit, 1);
    if (random.chance(50))
        maker.gateTheExit(random.between(1, 2));
    maker.scatter(Piece::Snake, 1);
    props.crates = maker.take(random.below(4));
    if (random.chance(30))
        props.ducts = {{maker.take(2)}};
    if (random.chance(20))
        props.circuits.push_back({maker.take(1), maker.take(1)});
    props.lockers = maker.take(random.chance(30));
    props.dogs = maker.take(random.chance(25));
    maker.addCameras(random.chance(35));
    for (const Piece piece : {Piece::Guard, Piece::Key, Piece::C4, Piece::CrackedWall})
        maker.scatter(piece, random.chance(35));
    maker.scatter(Piece::MetalGear, random.chance(12));
    maker.scatter(Piece::Wall, random.below(3));
    maker.addPatrols(80);
    return maker.map;
}

/// 16×12, with crates, a circuit that bars the exit, cameras and lockers.
inline snake::Map randomPuzzle(Seed seed)
{
    MapMaker maker(seed, 16, 12);
    maker.scatter(snake::Piece::Exit, 1);
    maker.gateTheExit(1);
    maker.scatter(snake::Piece::Snake, 1);
    maker.scatter(snake::Piece::Wall, 40);
    maker.scatter(snake::Piece::Key, 1);
    maker.map.props.crates = maker.take(2);
    maker.map.props.lockers = maker.take(3);
    maker.addCameras(3);
    return maker.map;
}

/// Likewise, with patrols, keys, C4 and cracked walls besides: fifteen parts.
inline snake::Map randomBusyPuzzle(Seed seed)
{
    MapMaker maker(seed, 16, 12);
    maker.scatter(snake::Piece::Exit, 1);
    maker.gateTheExit(1);
    maker.scatter(snake::Piece::Snake, 1);
    maker.scatter(snake::Piece::Wall, 50);
    for (const snake::Piece piece : {snake::Piece::Key, snake::Piece::Guard, snake::Piece::CrackedWall})
        maker.scatter(piece, 2);
    maker.scatter(snake::Piece::C4, 1);
    maker.map.props.crates = maker.take(1);
    maker.map.props.lockers = maker.take(2);
    maker.map.props.ducts = {{maker.take(2)}};
    maker.addCameras(3);
    maker.addPatrols(100);
    return maker.map;
}

/// Metal Gear and two or three guards, who either all patrol or all wander.
inline snake::Map randomDuel(Seed seed)
{
    MapMaker maker(seed, 11 + int(seed % 9), 11 + int(seed % 7));
    for (const snake::Piece piece : {snake::Piece::Exit, snake::Piece::Snake, snake::Piece::MetalGear})
        maker.scatter(piece, 1);
    maker.scatter(snake::Piece::C4, maker.random.between(3, 4));
    maker.scatter(snake::Piece::Guard, maker.random.between(2, 3));
    maker.scatter(snake::Piece::Wall, maker.map.pieces.width() * maker.map.pieces.height() / 7);
    maker.addPatrols(seed % 2 == 0 ? 100 : 0);
    return maker.map;
}

/// Up to 12×12, with 2 to 6 crates that were pulled off the plates of the one circuit, so it can be won.
inline snake::Map randomCrateRoom(Seed seed)
{
    using snake::Piece;
    MapMaker maker(seed, 7 + int(seed % 6), 7 + int(seed / 6 % 6));
    snake::Map& map = maker.map;
    maker.scatter(Piece::Exit, 1);
    maker.gateTheExit(2 + int(seed % 5));
    maker.scatter(Piece::Wall, map.pieces.width() * map.pieces.height() / 4);
    const snake::Circuit& circuit = map.props.circuits.front();
    std::vector<Cell>& crates = map.props.crates = circuit.plates;
    const auto isFree = [&](Cell cell) {
        return map.pieces.contains(cell) && map.pieces[cell] == Piece::Floor &&
               std::ranges::count(crates, cell) + std::ranges::count(circuit.gates, cell) == 0;
    };
    Cell snake = circuit.gates.empty() ? Cell() : circuit.gates.front();
    for (int step = 0; step < 3000; ++step) {
        const Direction way = maker.random.pick(allDirections);
        if (!isFree(snake.toward(way)))
            continue;
        const auto pulled = std::ranges::find(crates, snake.toward(opposite(way)));
        if (pulled != crates.end() && isFree(snake) && maker.random.chance(60))
            *pulled = snake;
        snake = snake.toward(way);
    }
    map.pieces.set(snake, Piece::Snake);
    return map;
}

} // namespace puertas::test
