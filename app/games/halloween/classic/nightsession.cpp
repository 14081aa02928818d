#include "app/games/halloween/classic/nightsession.h"

#include "app/games/halloween/classic/nightcontrols.h"
#include "app/session/services.h"

#include <QJsonArray>

namespace puertas::halloween {

Challenge withOpening(Challenge night, const Recording& opening)
{
    QJsonArray inputs;
    for (const Input& input : opening.inputs)
        inputs.append(toText(input));
    night.terms["opening"] = inputs;
    return night;
}

Recording openingOf(const Challenge& night)
{
    Recording opening;
    for (const QString& text : night.terms["opening"].toVariant().toStringList())
        if (const std::optional<Input> input = inputFromText(text))
            opening.inputs.push_back(*input);
    return opening;
}

NightSession::NightSession(Challenge challenge, const Recording& soFar, Services& services)
    : Session(std::move(challenge)), m_night(soFar.inputs),
      m_view(m_night, ViewStyle{true, &services.bindings})
{
    connect(&m_night, &Night::ended, this, [this] { emit ended(summary()); });
}

void NightSession::setRunning(bool running)
{
    if (running && m_night.isOver())
        emit ended(summary());
    else if (running)
        emit m_view.narrated(
            [] { return tr("Llevá a los chicos a la puerta y juntá todos los caramelos que puedas."); });
}

void NightSession::press(Control control)
{
    if (control == Control::HouseDetails)
        m_view.toggleHouseDetails();
    for (const ControlInput& entry : controlInputs()) {
        if (entry.control == control) {
            m_night.apply(entry.input);
            emit progressed();
        }
    }
}

Ending NightSession::summary() const
{
    const Score score = m_night.score();
    Ending ending;
    for (const Kid* kid : m_night.kids())
        ending.pictures << kid->image();
    //: The title of a night's ending. %n is all the candy that the kids collected.
    ending.title = [score] { return tr("¡%n caramelo(s)!", nullptr, score.candy); };
    ending.lines = {
        [isEmpty = m_night.house().candy() == 0] {
            return isEmpty ? tr("La casa se quedó sin caramelos.") : tr("Tanto lío mandó a todos a dormir.");
        },
        [tito = m_night.tito().bag(), juanita = m_night.juanita().bag()] {
            //: %1 and %2 are the numbers of candies collected by Tito, a boy, and Juanita, a girl.
            return tr("Tito juntó %1 y Juanita, %2.").arg(tito).arg(juanita);
        },
        //: At a night's ending. %n is how many times the kids called at the house.
        [score] { return tr("Hubo %n visita(s).", nullptr, score.visits); },
    };
    if (const int eaten = Household::startingCandy - m_night.house().candy() - score.candy; eaten > 0)
        //: %1 is a number of candies. Azucena is a woman who lives in the house.
        ending.lines.insert(ending.lines.end() - 1,
                            [eaten] { return tr("Azucena se comió %1.").arg(eaten); });
    ending.offers = {{[] { return tr("Otra noche"); }, m_challenge.again()}};
    ending.recordKey = m_challenge.recordKey();
    ending.result = {score.candy, score.visits};
    return ending;
}

} // namespace puertas::halloween
