#include "model/core/problem.h"

#include "model/core/cut.h"
#include "model/core/tr.h"
#include "model/rules/core/limits.h"
#include "model/rules/core/overloaded.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace puertas {
namespace {

QString remedyFor(PropFault fault)
{
    switch (fault) {
    case PropFault::OffMap: return Tr::tr("Una pieza queda fuera del mapa. Agrandá el mapa o quitala.");
    case PropFault::NotOnWall: return Tr::tr("Una cámara tiene que estar sobre una pared, y sola.");
    case PropFault::NotOnFloor:
        return Tr::tr("Esta pieza necesita una celda de suelo libre. Movela o borrala.");
    case PropFault::NoPlate: return Tr::tr("Un circuito no tiene placa. Arrastrá una hasta su compuerta.");
    case PropFault::NoGate: return Tr::tr("Un circuito no tiene compuerta. Arrastrá desde su placa.");
    }
    return {};
}

QString remedyFor(PatrolFault fault)
{
    switch (fault) {
    case PatrolFault::NoGuard:
        return Tr::tr("Una ronda no empieza en un guardia. Poné uno en su primera esquina, o quitala.");
    case PatrolFault::SharedGuard: return Tr::tr("El guardia tiene más de una ronda. Dejale una sola.");
    case PatrolFault::OffMap:
        return Tr::tr("Una ronda se sale del mapa. Mové esa esquina o agrandá el mapa.");
    case PatrolFault::Aslant:
        return Tr::tr("Una ronda llega acá en diagonal. Alineá esta esquina con la anterior.");
    case PatrolFault::Blocked:
        return Tr::tr("Una pared o una salida le corta el paso a una ronda. Quitala o desviá la ronda.");
    case PatrolFault::BlockedByProp:
        return Tr::tr("Un casillero o un conducto le corta el paso a una ronda. Quitalo o desviá la ronda.");
    }
    return {};
}

QString remedyFor(const Problem& problem)
{
    //: All: the name of a trick-or-treating kid.
    const auto kid = [&] { return problem.subject == "rolo" ? Tr::tr("Rolo") : Tr::tr("Tito"); };
    switch (problem.code) {
    case ProblemCode::NoSnake: return Tr::tr("Falta Snake. Ponelo en el mapa o repartilo al azar.");
    case ProblemCode::ManySnakes: return Tr::tr("Hay más de un Snake. Dejá uno solo.");
    case ProblemCode::NoExit: return Tr::tr("Falta la salida. Ponela en el mapa o repartila al azar.");
    case ProblemCode::ManyExits: return Tr::tr("Hay más de una salida. Dejá una sola.");
    case ProblemCode::ManyMetalGears: return Tr::tr("Hay más de un Metal Gear. Dejá uno solo.");
    case ProblemCode::EnemyTooClose:
        return problem.threat == Threat::Camera
                   ? Tr::tr("Esta cámara ve a Snake al empezar. Girala, o poné algo en el medio.")
                   : Tr::tr("Un enemigo empieza pegado a Snake. Alejalo una celda.");
    case ProblemCode::BadPatrol: return remedyFor(problem.patrolFault);
    case ProblemCode::BadPiece: return remedyFor(problem.propFault);
    case ProblemCode::NoRoom:
        return Tr::tr("No hay lugar para repartir todo. Agrandá el mapa o repartí menos cosas.");
    case ProblemCode::TooFewFloors: return Tr::tr("Una torre necesita al menos dos pisos. Agregá uno.");
    case ProblemCode::NoGold: return Tr::tr("Falta la puerta dorada. Ponela en el último piso.");
    case ProblemCode::ManyGolds: return Tr::tr("Hay más de una puerta dorada. Dejá una sola.");
    case ProblemCode::GoldNotLast: return Tr::tr("La puerta dorada no está en el último piso. Bajala.");
    case ProblemCode::DoorUnlinked: return Tr::tr("La puerta no lleva a ningún lado. Unila con otra.");
    case ProblemCode::DoorToItself: return Tr::tr("La puerta lleva a sí misma. Unila con otra.");
    case ProblemCode::DoorGoesUp:
        return Tr::tr("La puerta lleva hacia arriba. Unila con una de su piso o de más abajo.");
    case ProblemCode::DoorTargetMissing:
        return Tr::tr("La puerta lleva a una que no existe. Unila con otra.");
    case ProblemCode::NoWayDown:
        return problem.subject.isEmpty()
                   ? Tr::tr("Ninguna puerta lleva al piso siguiente. Uní una con ese piso.")
                   : Tr::tr(
                         "Solo se baja por un candado, y quien no tenga la llave quedaría encerrado. Uní otra puerta con el piso siguiente.");
    case ProblemCode::DoorsOverlap: return Tr::tr("La puerta se encima con la anterior. Separalas.");
    case ProblemCode::OffPlatform:
        return std::holds_alternative<DoorRef>(problem.place)
                   ? Tr::tr("La puerta se sale de la plataforma. Movela o ensanchá el piso.")
                   : Tr::tr("Una largada queda fuera de la plataforma. Movela o ensanchá el piso.");
    case ProblemCode::BadLever:
        return Tr::tr("Una palanca necesita una celda sin puerta, y un piso encima. Movela o quitala.");
    case ProblemCode::BadWire:
        return Tr::tr(
            "Una palanca necesita justo dos puertas con cable en el piso de arriba, y los cables, su palanca.");
    case ProblemCode::BadFitting:
        return Tr::tr("La puerta dorada no lleva herrajes ni cable, y un candado no lleva cable. Quitalo.");
    case ProblemCode::NoKey:
        return Tr::tr("Nadie puede abrir este candado. Colgá una llave en su piso o más arriba.");
    //: %1 is the name of a boy, Tito or Rolo, whom a street must have.
    case ProblemCode::NoKid: return Tr::tr("Falta %1. Ponelo en la calle.").arg(kid());
    //: %1 is the name of a boy, Tito or Rolo.
    case ProblemCode::ManyKids: return Tr::tr("Hay más de un %1. Dejá uno solo.").arg(kid());
    case ProblemCode::JuanitaBlocked:
        return Tr::tr(
            "Juanita empieza a la izquierda de Tito, y ahí hay un obstáculo. Quitalo o mové a Tito.");
    case ProblemCode::HousesTooClose:
        return Tr::tr(
            "Esta puerta está a menos de 3 celdas de otra, contando la vuelta a la manzana. Separalas.");
    case ProblemCode::BadDoorstep:
        return Tr::tr("Un umbral tiene que estar dentro de la calle, y vacío. Mové la casa o despejalo.");
    case ProblemCode::BadWardrobe:
        return Tr::tr("Un probador necesita una celda propia en la calle, y al menos un disfraz.");
    case ProblemCode::WrongValue:
        //: %1 is a key's name in a JSON file, %2 its wrong value, and %3 the values allowed.
        return Tr::
            tr("La clave «%1» vale %2, y solo admite %3. Ese valor se conserva, sin efecto, hasta que le des otro.")
                .arg(problem.subject, excerptOf(problem.value), problem.allowedValues);
    case ProblemCode::UnknownKey:
        //: %1 is the name of a key in a JSON file.
        return Tr::tr("La clave «%1» es desconocida. Se conserva, pero no tiene efecto.")
            .arg(problem.subject);
    case ProblemCode::ChapterShut:
        //: %1 is a chapter's name, already in quotation marks.
        return Tr::tr("El capítulo %1 pide más estrellas de las que se pueden juntar antes. Pedí menos.")
            .arg(excerptOf(problem.value));
    case ProblemCode::MissingPicture:
        //: %1 is a picture's name, already in quotation marks.
        return Tr::tr("Un retrato o un adorno usa la imagen %1, que el paquete no tiene.")
            .arg(excerptOf(problem.value));
    case ProblemCode::StaleTranslation:
        //: %1 is a language's code, and %2 a text in quotes.
        return Tr::tr("Hay una traducción (%1) de un texto que ya no está: %2")
            .arg(problem.subject, excerptOf(problem.value));
    }
    return {};
}

} // namespace

bool hasErrors(const Problems& problems)
{
    return std::ranges::any_of(problems, &Problem::isError);
}

void warnOfUnknownKeys(Problems& problems, const QJsonObject& unknownKeys, const Place& place,
                       const std::vector<LenientKey>& lenient)
{
    for (const QString& key : unknownKeys.keys()) {
        const auto known = std::ranges::find(lenient, key, &LenientKey::name);
        if (known == lenient.end())
            problems.push_back({ProblemCode::UnknownKey, place, key});
        else if (!known->isSet)
            problems.push_back({.code = ProblemCode::WrongValue,
                                .place = place,
                                .subject = key,
                                .value = unknownKeys[key],
                                .allowedValues = known->allowedValues});
    }
}

void warnOfUnknownKeys(Problems& problems, const LevelInfo& info, std::vector<LenientKey> lenient)
{
    const QString text = QString(R"("…" (≤ %1))").arg(limits::textLength);
    lenient.push_back({"briefing", text, !info.briefing.isEmpty()});
    lenient.push_back({"tip", text, !info.tip.isEmpty()});
    lenient.push_back({"decoration",
                       QString(R"([{"at": [x, y], "picture" | "sign": "…" (≤ %1), "size": 1–%2}] (≤ %3))")
                           .arg(limits::signLength)
                           .arg(limits::ornamentSize)
                           .arg(limits::ornaments),
                       !info.decoration.empty()});
    warnOfUnknownKeys(problems, info.unknownKeys, {}, lenient);
}

QString excerptOf(const QJsonValue& value)
{
    constexpr qsizetype longest = 60;
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    const QString text = QString::fromUtf8(list.sliced(1).chopped(1));
    const QString start = cutTo(text, longest);
    return start == text ? text : start + u'…';
}

QString describe(const Problem& problem)
{
    const QString text = remedyFor(problem);
    return std::visit(
        Overloaded{
            [&](std::monostate) { return QString(text); },
            //: %1 and %2 are a cell's x and y; %3 is a whole sentence about what is wrong there.
            [&](Cell cell) { return Tr::tr("Celda (%1,%2): %3").arg(cell.x).arg(cell.y).arg(text); },
            //: %1 is the number of a tower's storey, and %2 a whole sentence on what is wrong there.
            [&](FloorRef at) { return Tr::tr("Piso %1: %2").arg(at.floor + 1).arg(text); },
            [&](DoorRef at) {
                //: %1 and %2 number a storey and its door; %3 is a sentence on what is wrong there.
                return Tr::tr("Piso %1, puerta %2: %3").arg(at.floor + 1).arg(at.door + 1).arg(text);
            },
        },
        problem.place);
}

} // namespace puertas
