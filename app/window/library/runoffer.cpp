#include "app/window/library/runoffer.h"

#include "app/session/gamemodule.h"
#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "resources/drawing/levelpicture.h"
#include "resources/language/reportwording.h"
#include "resources/speech/announce.h"

#include <QPainter>

namespace puertas {
namespace {

class LevelPoster final : public QWidget {
public:
    explicit LevelPoster(Level level) : m_level(std::move(level))
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        if (const QSize pixels = size() * devicePixelRatio(); m_picture.size() != pixels)
            m_picture = QPixmap::fromImage(thumbnailOf(m_level, pixels));
        QPainter painter(this);
        paintPoster(painter, m_picture, rect());
    }

private:
    Level m_level;
    QPixmap m_picture;
};

QString verdictOn(Game game, packs::RunResult result, bool isByAuthor)
{
    const QString length = winText(game, result.length);
    switch (result.end) {
    case packs::RunResult::End::Won:
        if (game == Game::Halloween)
            //: All: %1 is the candy that one person collected.
            return (isByAuthor ? RunOffer::tr("Su autor juntó %1.")
                               : RunOffer::tr("Te desafían: juntaron %1. ¿Lo mejorás?"))
                .arg(length);
        //: All: %1 is the turns or the time in which one person won.
        return (isByAuthor ? RunOffer::tr("Su autor lo ganó en %1.")
                           : RunOffer::tr("Te desafían: lo ganaron en %1. ¿Lo mejorás?"))
            .arg(length);
    case packs::RunResult::End::Lost:
        //: %1 is how long the sender lasted, with its unit, such as "12 turns".
        return RunOffer::tr("A quien te lo mandó lo atraparon después de %1.").arg(length);
    case packs::RunResult::End::Unfinished: break;
    }
    return RunOffer::tr("Trae una partida sin terminar.");
}

} // namespace

RunOffer::RunOffer(const Level& level, packs::RunResult result, bool isByAuthor)
    : Screen(moduleOf(gameOf(level)).theme()), m_note(new Label(verbatim({}), Label::Role::Note))
{
    const LevelInfo& info = infoOf(level);
    const Game game = gameOf(level);
    const bool isWon = result.end == packs::RunResult::End::Won;
    auto* verdict = new Label([=] { return verdictOn(game, result, isByAuthor); }, Label::Role::Heading);
    verdict->setObjectName("verdict");
    if (isWon)
        m_note->say([] { return tr("Comprobado: la partida se volvió a jugar acá."); });

    auto* words = column({(new Label(
                               [game, name = info.name] {
                                   return name.isEmpty() ? moduleOf(game).title() : shortened(name, 40);
                               },
                               Label::Role::Title))
                              ->wrapped(),
                          new Label(verbatim(shortened(info.author, 40)), Label::Role::Note),
                          verdict->wrapped(), m_note->wrapped(), stretch,
                          (new Button(
                               "play", [] { return tr("Jugar"); }, [this] { emit playChosen(); }))
                              ->primary()},
                         5);
    if (isWon)
        words->addWidget(new Button(
            "ghost", [] { return tr("Correr contra su fantasma"); }, [this] { emit ghostChosen(); }));
    //: A button that plays the replay of one other person's run.
    words->addWidget(new Button(
        "watch", [] { return tr("Ver su partida"); }, [this] { emit watchChosen(); }));
    words->addWidget(new Button(
        "keep", [] { return tr("Guardar en mis niveles"); }, [this] { emit keepChosen(); }));
    words->addWidget(new Button(
        "back", [] { return tr("Volver"); }, [this] { emit dismissed(); }));
    setPage(holding(row({{new LevelPoster(level), 3}, {panel(words, 14), 2}}, 18), 22));
}

void RunOffer::tell(const QString& line)
{
    m_note->say(verbatim(line));
    announce(*this, verbatim(line));
}

} // namespace puertas
