#include "model/rules/snake/patrol.h"
#include "model/snake/map.h"
#include "playing.h"

#include <set>

namespace puertas::snake {

class TracksTest : public QObject {
    Q_OBJECT

private slots:
    void theyAreTheStepsThatTheGuardTakes()
    {
        for (Seed seed = 0; seed < 200; ++seed) {
            Random random(seed);
            Map map = mapOf("S#H..../......./......./......./......./.......");
            Patrol& patrol = map.patrols.emplace_back(Patrol{{random.below(7), random.below(5)}});
            map.pieces.set(patrol.front(), Piece::Guard);
            for (int corners = random.below(7); corners > 0; --corners)
                patrol.push_back(random.chance(50) ? Cell{random.below(7), patrol.back().y}
                                                   : Cell{patrol.back().x, random.below(5)});

            const Board board(map);
            std::set<std::pair<Cell, Cell>> walked;
            Guards guards = board.start.guards;
            for (int turn = 1; turn <= 100; ++turn) {
                const Cell from = guards.front().cell;
                guards = planGuards({board, Situation(), guards}, turn);
                walked.insert(std::minmax(from, guards.front().cell));
            }

            const Tracks tracks(map);
            for (int y = -1; y <= 6; ++y) {
                for (int x = -1; x <= 7; ++x) {
                    QCOMPARE(tracks.leadRightFrom({x, y}), walked.contains({{x, y}, {x + 1, y}}));
                    QCOMPARE(tracks.leadUpFrom({x, y}), walked.contains({{x, y}, {x, y + 1}}));
                }
            }
        }
    }

    void aDraftsStretchesStopAtTheEdgeAndNeverRunAslant()
    {
        Map map = mapOf(".../.*./...");
        map.patrols = {{{1, 1}, {9, 1}, {9, -4}, {0, 0}, {2, 2}}};
        const Tracks tracks(map);
        for (int y = 0; y < 3; ++y)
            for (int x = 0; x < 3; ++x)
                QCOMPARE(tracks.touch({x, y}), y == 1 && x > 0);
    }
};

PUERTAS_SUITE(TracksTest)

} // namespace puertas::snake

#include "trackstest.moc"
