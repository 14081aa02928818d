#include "model/fixtures.h"
#include "model/halloween/outing.h"
#include "model/halloween/street.h"
#include "model/halloween/streetgenerator.h"
#include "model/halloween/streetreview.h"
#include "model/jobs/steppedjob.h"
#include "model/rules/halloween/solver/besthaul.h"
#include "model/rules/halloween/solver/sweep.h"
#include "model/rules/halloween/ways.h"
#include "support/randomstreets.h"

namespace puertas::halloween {

class HaulTest : public QObject {
    Q_OBJECT

    /// A haul and its steps, negated so that the greater of two is the better.
    using Merit = std::pair<int, int>;

    static Merit meritOf(const Haul& haul) { return {haul.candy, -int(haul.steps.size())}; }

    /// Tries every step, and prunes nothing.
    static Merit naiveBest(const Street& street, const StreetState& state, Party party)
    {
        Merit best{state.haul(), 0};
        for (const KidId walker : {KidId::Rolo, KidId::Tito}) {
            if (state.isOver() || (walker == KidId::Rolo && party == Party::WithoutRolo))
                continue;
            for (const Direction direction : allDirections) {
                if (const Step step{walker, direction}; !obstructionOf(street, state.cellOf(walker), step)) {
                    const Merit onward = naiveBest(street, after(street, state, {step}), party);
                    best = std::max(best, {onward.first, onward.second - 1});
                }
            }
        }
        return best;
    }

    /// From the start of a graph, by every leg in any order and with no bound.
    static Merit unboundedBest(const StreetGraph& graph)
    {
        Merit best;
        PositionTable mostCandy;
        std::vector<std::vector<std::pair<Position, int>>> waiting(graph.steps() + 1);
        waiting[0].emplace_back(graph.start(), 0);
        for (int used = 0; used <= graph.steps(); ++used) {
            for (const auto& [position, candy] : waiting[used]) {
                if (mostCandy.at(position) >= candy)
                    continue;
                mostCandy[position] = candy;
                best = std::max(best, {candy, -used});
                for (const auto& [walker, stop] :
                     {std::pair(KidId::Rolo, position.roloStop), {KidId::Tito, position.titoStop}}) {
                    for (const Stops::Leg& leg : graph.stopsOf(walker)[stop].legs) {
                        Position next = position;
                        const int more = graph.arrive(next, walker, leg.to);
                        if (const std::size_t end = used + leg.steps.size(); end < waiting.size())
                            waiting[end].emplace_back(next, candy + more);
                    }
                }
            }
        }
        return best;
    }

    static Party partyFor(Seed seed) { return seed % 4 == 0 ? Party::WithoutRolo : Party::Everyone; }

    static Steps randomSteps(const Street& street, int tries, Random& random)
    {
        Outing outing({{}, street});
        for (; tries > 0; --tries) {
            outing.apply(random.chance(70) ? KidId::Tito : KidId::Rolo);
            outing.apply(random.pick(allDirections));
        }
        return outing.steps();
    }

private slots:
    void itAgreesWithEveryCase()
    {
        for (const QJsonObject& sample : jsonLines("streets.jsonl")) {
            const auto street = std::get<Street>(
                valueOf(files::parseLevel(QJsonDocument(sample["level"].toObject()).toJson())));
            Outing known({{}, street});
            for (const QString& word : sample["solution"].toVariant().toStringList())
                known.apply(*inputFromText(word));
            QCOMPARE(known.state().haul(), sample["best"].toInt());

            const Haul best = bestHaul(street);
            QVERIFY(best.isProved);
            QCOMPARE(best.candy, sample["best"].toInt());
            QCOMPARE(Outing({inputsOf(best.steps), street}).state().haul(), best.candy);
        }
    }

    void itAgreesWithANaiveSearchFromAnyState()
    {
        for (Seed seed = 0; seed < 80; ++seed) {
            Random random(seed);
            const Street street = test::randomStreet(seed, random.between(6, 11), 30);
            StreetState state =
                after(street, StreetState(street), randomSteps(street, random.below(12), random));
            state.stepsLeft = 5;
            const Haul best = bestHaul(street, state, neverCancelled, partyFor(seed));
            QVERIFY2(best.isProved && meritOf(best) == naiveBest(street, state, partyFor(seed)),
                     qPrintable(QString::number(seed)));
            QCOMPARE(after(street, state, best.steps).haul(), best.candy);
        }
    }

    /// Streets this small are settled early, so it calls for what only large ones need.
    void fittedBoundsNeverRuleOutTheBest()
    {
        for (Seed seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const Street street = test::randomStreet(seed, random.between(6, 11), 30);
            StreetState state =
                after(street, StreetState(street), randomSteps(street, random.below(12), random));
            state.stepsLeft = random.between(8, 13);
            const StreetGraph graph(street, state, partyFor(seed));
            const Merit expected = unboundedBest(graph);

            Relaxation relaxation(graph);
            relaxation.tighten(expected.first, 20, 200, neverCancelled);
            const Haul rough =
                Sweep(graph, relaxation, {.width = 1, .unprovedWidth = 1}, {}).run(neverCancelled);
            QVERIFY2(!rough.isProved || meritOf(rough) == expected, qPrintable(QString::number(seed)));
            const Sweep::Budget ample{.width = 100'000, .unprovedWidth = 1, .crowd = 1, .work = 100'000};
            const Haul best = Sweep(graph, relaxation, ample, rough).run(neverCancelled);
            QVERIFY2(best.isProved && meritOf(best) == expected, qPrintable(QString::number(seed)));
        }
    }

    void aWideStreetIsProved()
    {
        const Street street = test::randomStreet(9, 20, 50);
        const Haul best = bestHaul(street);
        QVERIFY(best.isProved);
        QCOMPARE(best.candy, 172);
        QCOMPARE(after(street, StreetState(street), best.steps).haul(), best.candy);
    }

    void cancelledItGivesWhatItHasAsNotProved()
    {
        const Street street = test::randomStreet(1, 15, 60);
        const Haul haul = bestHaul(street, [asked = 0]() mutable { return ++asked > 8; });
        QVERIFY(!haul.isProved && haul.candy > 0);
        QCOMPARE(after(street, StreetState(street), haul.steps).haul(), haul.candy);
    }

    void withoutCandyInReachItIsUnwinnable()
    {
        QCOMPARE(
            bestHaul(streetOf("....../R...T.", "{'x': 1, 'residents': ['jorge']}", "'steps': 2")).verdict(),
            Verdict::Unwinnable);
        QCOMPARE(bestHaul(streetOf("....../R...T.", "")).verdict(), Verdict::Unwinnable);
    }

    void followingHintsGetsTheBest()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            Random random(seed);
            const Street street = test::randomStreet(seed, 9, 12);
            const Haul best = bestHaul(street);
            Steps taken = randomSteps(street, 6, random);
            for (int hints = 0; after(street, StreetState(street), taken).haul() < best.candy; ++hints) {
                const StreetHint hint = hintAfter(street, taken, best);
                QVERIFY(hints <= street.steps && (hints == 0 || hint.stepsBack == 0));
                taken.resize(taken.size() - hint.stepsBack);
                taken.push_back(hint.step);
            }
        }
    }

    void theReviewWeighsRoloTheRoomsAndGreed()
    {
        const Street street =
            streetOf("......../..R..T..", "{'x': 2, 'residents': ['sandra', 'jorge', 'jorge'], 'chaos': 5}",
                     "'steps': 5, 'wardrobes': [{'at': [7,0], 'tito': 'venom'}]");
        const StreetReview::Findings found = finished(StreetReview(street)).findings();
        QCOMPARE(found.best->candy, 24);
        QCOMPARE(found.greedy, 16);
        QCOMPARE(found.needsRolo(), true);
        QCOMPARE(found.idleRooms, (std::vector<Cell>{{7, 0}}));
    }

    /// Each line of the file is what `puertas generate street` printed: the first seeds of each difficulty in
    /// turn.
    void aSeedKeepsItsStreet()
    {
        const QByteArrayList pinned =
            test::readFile(test::dataPath("frozen/streets.jsonl")).trimmed().split('\n');
        const int seeds = int(pinned.size()) / hardestStreet;
        for (int line = 0; line < pinned.size(); ++line) {
            const int difficulty = line / seeds + 1;
            const Street street = *generateStreet(difficulty, line % seeds);
            QVERIFY(Level(street) == valueOf(files::parseLevel(pinned[line])));
            const StreetReview::Findings found = finished(StreetReview(street)).findings();
            QVERIFY(found.best->isProved && found.greedyPercent() < 90 && found.idleRooms.empty());
            QVERIFY(difficulty < hardestStreet || found.needsRolo() == true);
        }
        QVERIFY(!generateStreet(3, 1, [] { return true; }));
    }
};

PUERTAS_SUITE(HaulTest)

} // namespace puertas::halloween

#include "haultest.moc"
