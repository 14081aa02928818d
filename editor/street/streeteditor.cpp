#include "editor/street/streeteditor.h"

#include "editor/street/streethits.h"
#include "model/files/content.h"
#include "model/halloween/displaynames.h"
#include "model/halloween/outing.h"
#include "resources/drawing/streetpainting.h"
#include <QDataStream>
#include <QMimeData>

namespace puertas::editor {

namespace {

/// The whole street, and the corners of the area that was copied from it.
const QString streetClipFormat = "application/x-puertas-street-clip";

} // namespace

StreetEditor::StreetEditor(Document& document)
    : LevelEditor(document), m_analysis(document), m_scene(document, m_analysis), m_canvas(m_scene),
      m_properties(document), m_report(document, m_analysis)
{
    connect(&m_report, &StreetReport::routeToggled, &m_scene.haul(), &HaulLayer::showRoute);
    addTools();
    addDecorateTool();
    addCommand(
        {"fitClock", [] { return tr("&Ajustar el reloj al mejor recorrido"); }, Qt::Key_A, "midnight.png"},
        [this] { fitClock(); });
}

std::unique_ptr<QMimeData> StreetEditor::copy() const
{
    const Area& area = *document().selected<Area>();
    QByteArray bytes;
    QDataStream(&bytes, QIODevice::WriteOnly) << area.origin.x << area.origin.y << area.width << area.height
                                              << files::serialize(document().level());
    auto data = std::make_unique<QMimeData>();
    data->setData(streetClipFormat, bytes);
    return data;
}

bool StreetEditor::paste(const QMimeData& data)
{
    Area area;
    QByteArray json;
    QDataStream(data.data(streetClipFormat)) >> area.origin.x >> area.origin.y >> area.width >> area.height >>
        json;
    const Result<Level> level = files::parseLevel(QString::fromUtf8(json));
    const Street* source = level ? std::get_if<Street>(&*level) : nullptr;
    if (!source || !source->cells.area().contains(area))
        return false;

    document().edit<Street>(
        [] { return tr("Pegar"); },
        [&](Street& street) {
            return Selection(stamp(street, *source, area,
                                   cellFor(street, m_scene.pointer().position()) - Cell{0, area.height - 1}));
        });
    return true;
}

void StreetEditor::removeSelection()
{
    document().edit<Street>([] { return tr("Borrar"); },
                            [this](Street& street) {
                                clear(street, *document().selected<Area>());
                                return Selection();
                            });
}

void StreetEditor::duplicate()
{
    //: A step of the undo history: a copy of the selection was added.
    document().edit<Street>([] { return tr("Duplicar"); },
                            [this](Street& street) {
                                const Area& area = *document().selected<Area>();
                                const int shift = area.width == 1 && street.houseAt(area.topRight())
                                                      ? halloween::HouseSpec::frontage
                                                      : area.width;
                                return Selection(stamp(street, document().as<Street>(), area,
                                                       street.wrapped(area.origin + Cell{shift, 0})));
                            });
}

void StreetEditor::selectAll()
{
    document().select(document().as<Street>().cells.area());
}

std::vector<marks::Trail> StreetEditor::trailsOf(const Replay& replay) const
{
    const auto* night = std::get_if<halloween::Recording>(&replay);
    if (!night || !night->street)
        return {};
    return trailsOfSteps(*night->street, halloween::Outing(*night).steps(), marks::highlight);
}

Selection StreetEditor::selectionAt(const Place& place) const
{
    const auto* cell = std::get_if<Cell>(&place);
    return cell && document().as<Street>().cells.contains(*cell) ? Selection(Area{*cell}) : Selection();
}

std::vector<NamedStreetThing> StreetEditor::fillPalette()
{
    using halloween::Ground;
    using halloween::ResidentId;
    std::vector<NamedStreetThing> things;
    const auto add = [&](const StreetThing& thing, const QString& sprite, const Text& name,
                         const Text& purpose) {
        things.push_back({thing, name});
        addToPalette(sprite, name, purpose);
    };
    const auto named = [](auto id) { return [id] { return halloween::displayName(id); }; };
    const auto addResident = [&](ResidentId resident, const Text& purpose) {
        add(resident, imageOf(resident), named(resident), purpose);
    };

    add(
        halloween::HouseSpec(), "home-1.png", [] { return tr("Casa"); },
        [] { return tr("Su puerta va a 3 celdas o más de las otras."); });
    add(
        Ground::Obstacle, "obstacle-1.png", [] { return tr("Obstáculo"); },
        [] { return tr("Frena a todos, y a Tito también si le toca a Juanita."); });
    add(
        halloween::ChangingRoom{{}, {halloween::CostumeId::Venom, halloween::CostumeId::HarleyQuinn}},
        //: A booth on a Halloween street where the kids change costume.
        "changing-room.png", [] { return tr("Probador"); },
        [] { return tr("Sus disfraces se eligen en Propiedades."); });
    addResident(ResidentId::Azucena, [] { return tr("Da 5, o 9 a Harley Quinn. Después se come uno."); });
    addResident(ResidentId::Jorge,
                [] { return tr("Da 10 mientras queden 50, y si no, 4. Ordena 2 de caos."); });
    addResident(ResidentId::Sandra, [] { return tr("Da 8 si el caos es menor que 3, y si no, 2."); });
    //: Describes Rolo, a boy, in the palette: placing him sets his starting cell.
    add(Ground::Rolo, "rolo.png", named(halloween::KidId::Rolo), [] { return tr("Dónde empieza."); });
    add(Ground::Tito, "tito-superheroe.png", named(halloween::KidId::Tito),
        [] { return tr("Dónde empieza, con Juanita a su izquierda."); });
    palette().setCurrentRow(0);
    return things;
}

void StreetEditor::addTools()
{
    const auto chosen = [this, things = fillPalette()] {
        return things[std::max(0, palette().currentRow())];
    };
    addTool({"selectTool", [] { return tr("&Seleccionar"); }, Qt::Key_S, "tool-select.png"},
            std::make_unique<StreetArrangeTool>(document()));
    //: A verb: the tool that puts the palette's chosen piece on the level.
    QAction* place = addTool({"placeTool", [] { return tr("&Poner"); }, Qt::Key_B, "tool-brush.png"},
                             std::make_unique<StreetPlaceTool>(document(), chosen));
    addTool({"eraserTool", [] { return tr("&Goma"); }, Qt::Key_E, "tool-eraser.png"},
            std::make_unique<StreetEraserTool>(document()));
    use(place);
    connect(&palette(), &Palette::chosen, &m_canvas, [this, place] { use(place); });
}

void StreetEditor::fitClock()
{
    const std::optional<halloween::Haul> best = m_analysis.findings().best;
    if (!best || best->steps.empty())
        return m_canvas.announce(tr("Todavía no hay un mejor recorrido."));
    //: A step of the undo history: the steps allowed were set to those of the best route.
    document().edit<Street>([] { return tr("Ajustar el reloj"); },
                            [&](Street& street) { street.steps = int(best->steps.size()); });
}

} // namespace puertas::editor
