#pragma once

/// Past these a file is refused, and the editor does not let a level grow.
namespace puertas::limits {

inline constexpr int fileBytes = 8 * 1024 * 1024;
inline constexpr int nameLength = 200;
inline constexpr int textLength = 400; ///< Of a briefing, a tip, and a pack's description and closing words.

inline constexpr int coordinate = 1'000'000; ///< Either way from 0. A draft may name places that it lacks.

inline constexpr int packLevels = 1000;
inline constexpr int packLanguages = 64;
inline constexpr int packEdition = 9999;
inline constexpr int speeches = 8; ///< In one scene of a story.

inline constexpr int pictures = 400;
inline constexpr int pictureSide = 2048;
inline constexpr int pictureBytes = 2 * 1024 * 1024;
inline constexpr int allPictureBytes = 5 * 1024 * 1024; ///< In base 64 they still leave room for the levels.

inline constexpr int ornaments = 500;
inline constexpr int ornamentSize = 3;
inline constexpr int signLength = 80;

inline constexpr int mapSide = 256;
// A text board has room for the largest map in the most generous style, with rules between its rows and a
// legend.
inline constexpr int boardLines = 4 * mapSide;
inline constexpr int boardLineLength = 8 * mapSide - 1;
inline constexpr int guards = 1024;
inline constexpr int keys = 16;
inline constexpr int c4 = 16;
inline constexpr int crackedWalls = 32;
inline constexpr int patrolCorners = 64;
inline constexpr int armor = 16;
inline constexpr int crates = 16;
inline constexpr int dogs = 8;
inline constexpr int lockers = 256;
inline constexpr int ducts = 16;
inline constexpr int cameras = 64;
inline constexpr int cameraLooks = 16;
inline constexpr int circuits = 8;
inline constexpr int circuitCells = 16; ///< Its plates, and likewise its gates.
inline constexpr int marks = 64;        ///< Of each kind, in a map's intent.

inline constexpr int floors = 64;
inline constexpr int towerKeys = 8;
inline constexpr int doorsPerFloor = 32;
inline constexpr int floorWidth = 160;

inline constexpr int narrowestStreet = 6;
inline constexpr int streetWidth = 30;
inline constexpr int fewestStreetRows = 2;
inline constexpr int streetRows = 6;
inline constexpr int streetSteps = 200;
inline constexpr int houses = 8;
inline constexpr int residents = 6;
inline constexpr int candy = 999;
inline constexpr int chaos = 99; ///< Either way from 0.
inline constexpr int changingRooms = 8;

inline constexpr int replayInputs = 200'000;
inline constexpr int replayTicks = 1'000'000;

} // namespace puertas::limits
