#include "editor/snake/tools/paintable.h"

#include "model/core/tr.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/proppainting.h"

namespace puertas::editor {
namespace {

QString purposeOfKind(Piece piece)
{
    switch (piece) {
    case Piece::Floor: return Tr::tr("Todos pueden caminar por acá.");
    //: Describes the wall in the palette; "it" is the wall.
    case Piece::Wall: return Tr::tr("Nadie la atraviesa.");
    case Piece::CrackedWall: return Tr::tr("Snake la vuela con un C4, si no hay guardias cerca.");
    case Piece::Exit: return Tr::tr("Snake gana al llegar con todas las llaves.");
    case Piece::ReinforcedExit: return Tr::tr("Una salida que hay que volar con un C4.");
    case Piece::Snake: return Tr::tr("Donde empieza el jugador.");
    case Piece::Guard: return Tr::tr("Deambula al azar, salvo que le dibujes una ronda.");
    case Piece::MetalGear: return Tr::tr("Persigue a Snake. La salida no se abre mientras viva.");
    case Piece::Key: return Tr::tr("Hay que juntarlas todas para salir.");
    case Piece::C4: return Tr::tr("Vuela paredes rajadas y salidas blindadas, y daña a Metal Gear.");
    }
    return {};
}

QString purposeOfKind(Prop prop)
{
    switch (prop) {
    case Prop::Crate: return Tr::tr("Snake lo empuja. Pisa placas, tapa cámaras y frena guardias.");
    case Prop::Plate:
        return Tr::tr(
            "Arrastrá de la placa a la compuerta. Si una ya existe, la otra se suma a su circuito.");
    case Prop::Gate:
        return Tr::tr("Arrastrá de la compuerta a la placa. Se abre con todas sus placas pisadas.");
    case Prop::Camera:
        return Tr::tr(
            "Arrastrá hacia donde mira, una vez por turno. Un clic suma un turno apagada, y el clic derecho quita el último.");
    case Prop::Locker: return Tr::tr("Adentro nadie ve a Snake, y puede esperar.");
    case Prop::Duct: return Tr::tr("Arrastrá de una punta a la otra.");
    case Prop::Dog: return Tr::tr("Se acerca a Snake cuando lo tiene a 4 pasos o menos.");
    }
    return {};
}

} // namespace

QString spriteOf(Paintable paintable)
{
    return std::visit([](auto kind) { return snake::spriteOf(kind); }, paintable);
}

QString purposeOf(Paintable paintable)
{
    return std::visit([](auto kind) { return purposeOfKind(kind); }, paintable);
}

} // namespace puertas::editor
