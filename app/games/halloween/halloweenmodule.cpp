#include "app/games/halloween/halloweenmodule.h"

#include "app/games/halloween/classic/nightplayback.h"
#include "app/games/halloween/classic/nightsession.h"
#include "app/games/halloween/nightmodes.h"
#include "app/games/halloween/street/outingsession.h"
#include "app/games/halloween/street/streetrules.h"
#include "model/core/tr.h"

namespace puertas::halloween {
namespace {

class OutingPlayback final : public Playback {
public:
    OutingPlayback(const Recording& recording, ViewStyle style)
        : m_outing(recording), m_view(
                                   m_outing, [this] { return titleOf(m_outing.street()); }, style)
    {
        m_outing.seek(0);
        present(m_view);
    }

    int length() const override { return m_outing.length(); }
    int position() const override { return m_outing.position(); }
    qreal stepsPerSecond() const override { return 1.6; }
    bool hasEnded() const override { return m_outing.state().isOver(); }
    Replay soFar() const override { return m_outing.recording(); }
    void advance() override { m_outing.redo(); }
    void seek(int position) override { m_outing.seek(position); }

private:
    Outing m_outing;
    OutingView m_view;
};

class HalloweenModule final : public GameModule {
public:
    QString title() const override { return displayName(Game::Halloween); }
    QString tagline() const override { return Tr::tr("Tres chicos, un barrio y un reloj."); }
    QString hero() const override { return "tito-superheroe.png"; }
    const Theme& theme() const override { return nightTheme; }
    Tune tuneFor(const Replay&) const override { return {"halloween"}; }
    QString untitledLevel() const override { return Tr::tr("Calle sin nombre"); }
    QString nextLevelCaption() const override { return Tr::tr("Próxima calle"); }
    void offerModes(Options& options) const override { offerNightModes(options); }
    std::vector<DailySeries> dailies() const override { return {dailyStreets()}; }
    Challenge quickStart(const QuickStart&) const override { return classicNight(); }
    std::vector<Source> sourcesLike(const Replay&, QDate day) const override { return generatedNights(day); }

    std::vector<Rule> rules() const override
    {
        const auto rule = [](const QString& sprite, Topic topic) {
            return Rule{{sprite}, [topic] { return ruleOf(topic); }};
        };
        return {
            {{"bag.png"},
             [] {
                 return Tr::tr(
                     "Pisá la puerta para visitar la casa. La noche termina sin caramelos o con más de 20 de caos.");
             }},
            rule("juanita-superheroe.png", Topic::Juanita),
            {{"rolo.png"}, [] { return Tr::tr("Rolo no pide nada y suma 5 de caos. Tito suma 1."); }},
            rule("azucena.png", Topic::Azucena),
            rule("jorge.png", Topic::Jorge),
            rule("sandra.png", Topic::Sandra),
            {{"midnight.png"},
             [] {
                 return Tr::tr("En una calle, cada paso acerca la medianoche. Cambiar de chico es gratis.");
             }},
            rule("seen.png", Topic::Once),
            {{"home-1.png"},
             [] {
                 return Tr::tr(
                     "El cartel de una casa muestra sus caramelos, su caos, quién abre y cuánto daría.");
             }},
            rule("changing-room.png", Topic::Room),
            rule("rolo.png", Topic::Rolo),
            rule("round-the-block.png", Topic::Block),
            rule("obstacle-1.png", Topic::Obstacle),
            {{"star.png"},
             [] { return Tr::tr("Una estrella es el 70% del mejor botín, dos son el 90%, y tres, todo."); }},
        };
    }

    Replay demo() const override
    {
        const QString script =
            "tito left left up left up up juanita:harleyQuinn up up left tito tito tito right tito tito tito tito:venom "
            "rolo up up left up up left up rolo rolo rolo down tito left tito tito tito down";
        Recording recording;
        for (const QString& word : script.split(' '))
            recording.inputs.push_back(*inputFromText(word));
        return recording;
    }

    Result<Replay> deal(const Challenge& challenge, const IsCancelled& isCancelled) const override
    {
        std::optional<Level> street = challenge.level(isCancelled);
        if (!street)
            return Replay(openingOf(challenge));
        infoOf(*street).name = challenge.title(); // For its replay to show.
        return Replay(Recording{{}, std::get<Street>(*street)});
    }

    SessionMaker catchUp(const Attempt& attempt, const IsCancelled&) const override
    {
        // Even the longest night is quick to play through, and its rules are QObjects, which the UI thread
        // must own.
        return [attempt](Services& services) -> std::unique_ptr<Session> {
            const auto& soFar = std::get<Recording>(attempt.replay);
            if (soFar.street)
                return std::make_unique<OutingSession>(attempt.challenge, soFar, services);
            return std::make_unique<NightSession>(attempt.challenge, soFar, services);
        };
    }

    PlaybackMaker load(const Replay& replay, const IsCancelled&) const override
    {
        const auto& night = std::get<Recording>(replay);
        if (!night.street)
            return NightPlayback::load(night);
        return
            [whole = Outing(night).recording()](ViewStyle style) { return new OutingPlayback(whole, style); };
    }

    Text progressOf(const Replay& replay) const override
    {
        const auto& night = std::get<Recording>(replay);
        const int candy = night.street ? Outing(night).state().haul() : Night(night.inputs).score().candy;
        //: %1 is a number of candies: those collected so far, or those left in the house.
        return [candy] { return Tr::tr("Caramelos: %1").arg(candy); };
    }

    std::optional<Record> grade(const Attempt& attempt, const IsCancelled& isCancelled) const override
    {
        const auto& night = std::get<Recording>(attempt.replay);
        if (!night.street)
            return std::nullopt;
        const Record result =
            resultOf(Outing(night), bestHaul(*night.street, isCancelled), attempt.challenge.help);
        return result.stars > 0 ? std::optional(result) : std::nullopt;
    }
};

} // namespace

const GameModule& gameModule()
{
    static const HalloweenModule module;
    return module;
}

} // namespace puertas::halloween
