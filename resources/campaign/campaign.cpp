#include "resources/campaign/campaign.h"

#include "model/core/tr.h"
#include "model/files/content.h"

namespace puertas {
namespace {

constexpr std::array campaignLevels{
    CampaignLevel{
        Game::Snake, "centinela", QT_TRANSLATE_NOOP("Campaign", "El centinela"),
        QT_TRANSLATE_NOOP("Campaign", "Un guardia solo ve las cuatro celdas que tiene al lado: rodealo.")},
    CampaignLevel{Game::Snake, "llave", QT_TRANSLATE_NOOP("Campaign", "La llave"),
                  QT_TRANSLATE_NOOP("Campaign", "La salida no se abre hasta que agarres la llave.")},
    CampaignLevel{
        Game::Snake, "cruce", QT_TRANSLATE_NOOP("Campaign", "El cruce"),
        QT_TRANSLATE_NOOP("Campaign",
                          "No podés quedarte quieto: para dejar pasar la ronda, da un paso y volvé.")},
    CampaignLevel{
        Game::Snake, "estatuas", QT_TRANSLATE_NOOP("Campaign", "Las estatuas"),
        QT_TRANSLATE_NOOP("Campaign", "En diagonal no te ven: buscá el hueco entre los centinelas.")},
    CampaignLevel{Game::Snake, "escondite", QT_TRANSLATE_NOOP("Campaign", "El escondite"),
                  QT_TRANSLATE_NOOP(
                      "Campaign",
                      "En un pasillo no hay cómo cruzarse: metete bien adentro de un hueco y dejalo pasar.")},
    CampaignLevel{
        Game::Snake, "calesita", QT_TRANSLATE_NOOP("Campaign", "La calesita"),
        QT_TRANSLATE_NOOP("Campaign", "Esta ronda gira siempre para el mismo lado: seguile la corriente.")},
    CampaignLevel{Game::Snake, "recreo", QT_TRANSLATE_NOOP("Campaign", "El recreo"),
                  QT_TRANSLATE_NOOP("Campaign",
                                    "Estos guardias van al azar, pero siempre te muestran su próximo paso.")},
    CampaignLevel{
        Game::Snake, "damero", QT_TRANSLATE_NOOP("Campaign", "El damero"),
        QT_TRANSLATE_NOOP("Campaign",
                          "Un guardia que está a un número par de pasos solo te ve si te le acercás vos.")},
    CampaignLevel{
        Game::Snake, "boquete", QT_TRANSLATE_NOOP("Campaign", "El boquete"),
        QT_TRANSLATE_NOOP("Campaign", "Con un C4 encima, caminá contra una pared rajada para volarla.")},
    CampaignLevel{
        Game::Snake, "oidos", QT_TRANSLATE_NOOP("Campaign", "Oídos finos"),
        QT_TRANSLATE_NOOP("Campaign",
                          "No podés volar nada con un guardia a tres pasos o menos: elegí otra pared.")},
    CampaignLevel{
        Game::Snake, "ruido", QT_TRANSLATE_NOOP("Campaign", "Sin hacer ruido"),
        QT_TRANSLATE_NOOP("Campaign", "Medí la ronda: volá cada pared cuando el guardia esté lejos.")},
    CampaignLevel{Game::Snake, "blindada", QT_TRANSLATE_NOOP("Campaign", "La salida blindada"),
                  QT_TRANSLATE_NOOP("Campaign", "Esta salida se abre con C4: no lo gastes en un atajo.")},
    CampaignLevel{
        Game::Snake, "cadena", QT_TRANSLATE_NOOP("Campaign", "Reacción en cadena"),
        QT_TRANSLATE_NOOP("Campaign",
                          "Contá las cargas antes de volar: cada pared tiene que llevarte a más C4.")},
    CampaignLevel{Game::Snake, "encrucijada", QT_TRANSLATE_NOOP("Campaign", "La encrucijada"),
                  QT_TRANSLATE_NOOP("Campaign",
                                    "Una sola carga y dos llaves: buscá la pared que abre los dos cuartos.")},
    CampaignLevel{
        Game::Snake, "engranajes", QT_TRANSLATE_NOOP("Campaign", "Los engranajes"),
        QT_TRANSLATE_NOOP(
            "Campaign", "Cada ronda tiene su ritmo: pasá de a una y mirá la próxima desde un lugar seguro.")},
    CampaignLevel{Game::Snake, "sabueso", QT_TRANSLATE_NOOP("Campaign", "El sabueso"),
                  QT_TRANSLATE_NOOP("Campaign",
                                    "Metal Gear va derecho hacia vos: plantá un C4 donde lo vaya a pisar.")},
    CampaignLevel{
        Game::Snake, "ratonera", QT_TRANSLATE_NOOP("Campaign", "La ratonera"),
        QT_TRANSLATE_NOOP("Campaign",
                          "Metal Gear no sabe rodear paredes: dejalo trabado mientras buscás el C4.")},
    CampaignLevel{
        Game::Snake, "duelo", QT_TRANSLATE_NOOP("Campaign", "El duelo"),
        QT_TRANSLATE_NOOP("Campaign",
                          "Su blindaje aguanta tres cargas, y solo podés tener una plantada a la vez.")},
    CampaignLevel{
        Game::Snake, "final", QT_TRANSLATE_NOOP("Campaign", "La última puerta"),
        QT_TRANSLATE_NOOP("Campaign",
                          "Todo junto: las llaves, Metal Gear, la ronda y un último C4 para la salida.")},
    CampaignLevel{Game::Tower, "tres-pisos", QT_TRANSLATE_NOOP("Campaign", "Tres pisos"),
                  QT_TRANSLATE_NOOP("Campaign",
                                    "En cada piso, una sola puerta baja: acordate de las que ya probaste.")},
    CampaignLevel{
        Game::Tower, "despensa", QT_TRANSLATE_NOOP("Campaign", "La despensa"),
        QT_TRANSLATE_NOOP("Campaign",
                          "Las puertas que no bajan esconden ítems: usalos antes de que se te junten.")},
    CampaignLevel{
        Game::Tower, "embudo", QT_TRANSLATE_NOOP("Campaign", "El embudo"),
        QT_TRANSLATE_NOOP("Campaign",
                          "Cada piso tiene menos puertas: mirá por dónde bajó tu rival y alcanzalo.")},
    CampaignLevel{
        Game::Tower, "tobogan", QT_TRANSLATE_NOOP("Campaign", "El tobogán"),
        QT_TRANSLATE_NOOP("Campaign",
                          "Las puertas apartadas pueden saltear pisos: a veces conviene caminar de más.")},
    CampaignLevel{
        Game::Tower, "gemelas", QT_TRANSLATE_NOOP("Campaign", "Las gemelas"),
        QT_TRANSLATE_NOOP("Campaign", "Cada ala tiene su bajada, y las puertas falsas te cruzan a la otra.")},
    CampaignLevel{Game::Tower, "piramide", QT_TRANSLATE_NOOP("Campaign", "La pirámide"),
                  QT_TRANSLATE_NOOP(
                      "Campaign", "Guardá la Visión para los pisos de abajo, que es donde más puertas hay.")},
    CampaignLevel{Game::Tower, "reloj", QT_TRANSLATE_NOOP("Campaign", "El reloj de arena"),
                  QT_TRANSLATE_NOOP(
                      "Campaign", "La cintura esconde Hielo: guardalo para cuando tu rival esté por ganar.")},
};

} // namespace

QString CampaignLevel::path() const
{
    return QString(":/levels/%1.%2").arg(id, files::levelSuffixOf(game));
}

const CampaignLevel* CampaignLevel::following() const
{
    const auto levels = campaignOf(game);
    const auto next = std::ranges::find(levels, this) + 1;
    return next == levels.end() ? nullptr : *next;
}

QString CampaignLevel::name() const
{
    return QCoreApplication::translate("Campaign", sourceName);
}

QString CampaignLevel::lesson() const
{
    return QCoreApplication::translate("Campaign", sourceLesson);
}

Level CampaignLevel::load() const
{
    Level level = *files::loadLevel(path());
    infoOf(level).name = name();
    return level;
}

std::vector<const CampaignLevel*> campaignOf(Game game)
{
    std::vector<const CampaignLevel*> levels;
    for (const CampaignLevel& level : campaignLevels)
        if (level.game == game)
            levels.push_back(&level);
    return levels;
}

const CampaignLevel* findCampaignLevel(const QString& id)
{
    const auto* found =
        std::ranges::find_if(campaignLevels, [&](const CampaignLevel& level) { return id == level.id; });
    return found == campaignLevels.end() ? nullptr : found;
}

} // namespace puertas
