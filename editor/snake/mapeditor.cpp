#include "editor/snake/mapeditor.h"

#include "editor/snake/resizedialog.h"
#include "editor/snake/tools/areatool.h"
#include "editor/snake/tools/marktools.h"
#include "editor/snake/tools/paintable.h"
#include "editor/snake/tools/painttool.h"
#include "editor/snake/tools/patroltool.h"
#include "editor/snake/tools/picktool.h"
#include "model/core/qtbridge.h"
#include "model/files/content.h"
#include "model/files/textboard.h"
#include "model/rules/snake/patrol.h"
#include "model/rules/snake/stars.h"
#include "model/snake/map.h"

#include <QBoxLayout>

namespace puertas::editor {
namespace {

const QString mapClipFormat = "application/x-puertas-map-clip";

constexpr auto palettePieces = std::to_array<Paintable>(
    {Piece::Wall, Piece::Snake, Piece::Exit, Piece::Guard, Piece::Key, Piece::C4, Piece::CrackedWall,
     Piece::ReinforcedExit, Piece::MetalGear, Piece::Floor, Prop::Crate, Prop::Plate, Prop::Gate,
     Prop::Camera, Prop::Locker, Prop::Duct, Prop::Dog});

} // namespace

MapEditor::MapEditor(Document& document)
    : LevelEditor(document), m_analysis(document), m_review(document, m_analysis),
      m_scene(document, m_analysis, m_review), m_canvas(m_scene), m_report(document, m_analysis, m_review),
      m_offer(new NoticeBar("routeOffer")), m_timeBar(new TimeBar(m_analysis, m_scene.overlay()))
{
    addToFooter(m_offer);
    connect(&document, &Document::changed, m_offer, &QWidget::hide);
    connect(&m_scene, &LevelScene::escaped, m_offer, &QWidget::hide);

    fillPalette();
    addTools();
    addDecorateTool();
    addToFooter(m_timeBar);
    addCommands();
    addTimingCommands();
    addReviewCommands();
}

std::unique_ptr<QMimeData> MapEditor::copy() const
{
    Map clip = clipOf(map(), *document().selected<Area>());
    dropDangling(clip.props);
    auto data = std::make_unique<QMimeData>();
    data->setText(files::writeTextBoard(clip.pieces));
    data->setData(mapClipFormat, files::serialize(Level(clip)));
    return data;
}

void MapEditor::removeSelection()
{
    document().edit<Map>(
        [] { return tr("Borrar"); },
        [this](Map& map) { paint(map, document().selected<Area>()->cells(), Piece::Floor); });
}

void MapEditor::duplicate()
{
    const Area area = *document().selected<Area>();
    Cell origin = area.origin + Cell{1, -1};
    // Beside the original, on the first side that has room.
    for (const Cell offset : {Cell{area.width, 0}, {0, -area.height}, {-area.width, 0}, {0, area.height}}) {
        if (map().pieces.contains(area.origin + offset) && map().pieces.contains(area.topRight() + offset)) {
            origin = area.origin + offset;
            break;
        }
    }
    use(m_selectTool);
    document().edit<Map>(
        [] { return tr("Duplicar"); },
        [&](Map& map) { return Selection(m_floating.paste(map, clipOf(map, area), origin)); });
}

void MapEditor::selectAll()
{
    document().select(map().pieces.area());
}

bool MapEditor::paste(const QMimeData& data)
{
    const Result<Level> level = files::parseLevel(QString::fromUtf8(data.data(mapClipFormat)));
    const Map* clip = level ? std::get_if<Map>(&*level) : nullptr;
    if (clip)
        pasteAtPointer(*clip);
    return clip != nullptr;
}

bool MapEditor::pasteLevel(const Level& level)
{
    const Map* board = std::get_if<Map>(&level);
    if (!board || !files::lostInTextBoard(*board).isEmpty()) // A whole level has more to it than cells.
        return false;

    if (!map().props.isEmpty() ||
        map().pieces.count(Piece::Floor) < map().pieces.width() * map().pieces.height()) {
        pasteAtPointer(*board);
        return true;
    }
    use(m_selectTool);
    //: A step of the undo history: the clipboard's contents were inserted.
    document().edit<Map>([] { return tr("Pegar"); },
                         [board](Map& map) {
                             resize(map, board->pieces.width(), board->pieces.height());
                             stamp(map, *board, {});
                             return Selection();
                         });
    return true;
}

void MapEditor::pasteAtPointer(const Map& clip)
{
    const Cell origin = snake::cellAt(m_scene.pointer().position()) - Cell{0, clip.pieces.height() - 1};
    use(m_selectTool);
    document().edit<Map>([] { return tr("Pegar"); },
                         [&](Map& map) { return Selection(m_floating.paste(map, clip, origin)); });
}

Level MapEditor::playable() const
{
    Map seeded = map();
    // Until a deal has been previewed, the game finds a fair one itself.
    if (m_analysis.findings().dealt)
        seeded.seed = m_analysis.seed();
    return seeded;
}

std::vector<marks::Trail> MapEditor::trailsOf(const Replay& replay) const
{
    const auto* recording = std::get_if<snake::Recording>(&replay);
    if (!recording)
        return {};
    const snake::History history(*recording);
    marks::Trail trail = trailThrough(trackOf(history.board(), history.moves()), marks::highlight);
    trail.endsInCapture = history.last().situation.status == snake::Status::Captured;
    trail.points.translate(snake::tileSize / 6.0, snake::tileSize / 6.0); // Clear of the solution's line.
    return {trail};
}

void MapEditor::reviewPlayTest(const Replay& replay)
{
    m_offer->hide();
    const auto* recording = std::get_if<snake::Recording>(&replay);
    if (!recording || !m_review.isWinnable())
        return;
    const snake::State last = snake::History(*recording).last();
    const int par = m_analysis.findings().solved->solution.par();
    if (last.situation.status != snake::Status::Won || last.turn <= snake::turnsForThreeStars(par))
        return;
    const auto compare = [this, replay] {
        m_timeBar->showSolution();
        m_scene.showPlayed(trailsOf(replay));
        m_canvas.announce(tr(
            "La línea llena es tu camino, y la de puntos, el más corto. Si es un atajo, marcá con M lo que se saltea."));
    };
    //: After a play-test. %n is the turns that you took; %1 is the turns of the best win.
    m_offer->ask([turns = last.turn,
                  par] { return tr("Tardaste %n turno(s), y se gana en %1.", nullptr, turns).arg(par); },
                 {{"compareRoutes", [] { return tr("Ver los dos caminos"); }, compare}});
}

Selection MapEditor::selectionAt(const Place& place) const
{
    const Cell* cell = std::get_if<Cell>(&place);
    return cell ? Selection(Area{map().pieces.area().nearestTo(*cell)}) : Selection();
}

void MapEditor::fillPalette()
{
    for (const Paintable piece : palettePieces)
        addToPalette(
            spriteOf(piece), [piece] { return nameOf(piece); }, [piece] { return purposeOf(piece); });
    palette().setCurrentRow(0);
}

void MapEditor::addTools()
{
    using Shape = PaintTool::Shape;
    const auto painting = [this](Shape shape, const Text& hint) {
        const auto chosenPiece = [this] { return palettePieces[std::max(0, palette().currentRow())]; };
        return std::make_unique<PaintTool>(document(), shape, chosenPiece, hint);
    };
    const auto pick = [this](Paintable piece) {
        palette().setCurrentRow(int(std::ranges::find(palettePieces, piece) - palettePieces.begin()));
        emit palette().chosen();
    };

    //: A tool that selects things and moves them.
    m_selectTool = addTool({"selectTool", [] { return tr("&Seleccionar"); }, Qt::Key_S, "tool-select.png"},
                           std::make_unique<AreaTool>(document(), m_floating));
    const QList<QAction*> painters{
        //: A tool that paints pieces on a map, freehand.
        addTool({"brushTool", [] { return tr("&Pincel"); }, Qt::Key_B, "tool-brush.png"},
                painting(Shape::Stroke,
                         [] { return tr("Elegí una pieza de la paleta y pintá. El clic derecho borra."); })),
        //: A tool that paints a straight line of pieces.
        addTool({"lineTool", [] { return tr("&Línea"); }, Qt::Key_L, "tool-line.png"},
                painting(Shape::Line, [] { return tr("Arrastrá de una punta a la otra."); })),
        //: A tool that paints a rectangle of pieces.
        addTool({"rectangleTool", [] { return tr("&Rectángulo"); }, Qt::Key_R, "tool-rectangle.png"},
                painting(Shape::Rectangle,
                         [] { return tr("Arrastrá de esquina a esquina. Con Mayús queda relleno."); })),
        //: A tool that fills an area: the paint bucket.
        addTool({"fillTool", [] { return tr("&Balde"); }, Qt::Key_F, "tool-fill.png"},
                painting(Shape::Patch, [] { return tr("Hacé clic en una zona para rellenarla."); })),
    };
    //: A noun: the tool that removes pieces from a level.
    addTool({"eraserTool", [] { return tr("&Goma"); }, Qt::Key_E, "tool-eraser.png"},
            std::make_unique<PaintTool>(
                document(), Shape::Stroke, [] { return Piece::Floor; },
                [] { return tr("Arrastrá sobre lo que quieras borrar."); }));
    //: The eyedropper: a tool that makes the piece clicked the one to paint with.
    addTool({"pickTool", [] { return tr("&Cuentagotas"); }, Qt::Key_I, "tool-pick.png"},
            std::make_unique<PickTool>(document(), pick));
    //: The round that a guard walks.
    addTool({"patrolTool", [] { return tr("R&onda"); }, Qt::Key_P, "tool-patrol.png"},
            std::make_unique<PatrolTool>(document()));

    addTool({"markTool", [] { return tr("&Marcar lo que hay que usar"); }, Qt::Key_M, "tool-mark.png"},
            std::make_unique<MarkTool>(document()));
    //: A tool that marks a part of a map that suggested edits must leave alone.
    addTool({"lockTool", [] { return tr("Bloquear una &zona"); }, Qt::Key_K, "tool-lock.png"},
            std::make_unique<LockTool>(document()));
    use(painters.first());
    connect(&palette(), &Palette::chosen, &m_canvas, [this, painters] {
        const auto current = std::ranges::find_if(painters, &QAction::isChecked);
        use(current == painters.end() ? painters.first() : *current);
    });
}

void MapEditor::addTurn(const ActionSpec& spec, Turn how, const Text& label)
{
    addCommand(spec, [this, how, label] {
        document().edit<Map>(label, [&](Map& map) {
            if (const Area* area = document().selected<Area>(); area && *area != map.pieces.area())
                return Selection(m_floating.turn(map, *area, how));
            turn(map, how);
            return document().hasSelection() ? Selection(map.pieces.area()) : Selection();
        });
    });
}

void MapEditor::addCommands()
{
    addTurn({"flipHorizontally", [] { return tr("Espejar en &horizontal"); }, Qt::Key_X,
             "action-flip-horizontal.png"},
            //: A step of the undo history: the map or the selection was mirrored.
            Turn::FlipHorizontally, [] { return tr("Espejar"); });
    addTurn(
        {"flipVertically", [] { return tr("Espejar en &vertical"); }, Qt::Key_Y, "action-flip-vertical.png"},
        Turn::FlipVertically, [] { return tr("Espejar"); });
    addTurn({"rotate", [] { return tr("&Girar a la derecha"); }, Qt::Key_Z, "action-rotate.png"},
            //: A step of the undo history: the map or the selection was given a quarter turn.
            Turn::RotateClockwise, [] { return tr("Girar"); });
    addCommand(
        {"resize", [] { return tr("Cambiar el &tamaño…"); }, Qt::CTRL | Qt::Key_R, "action-resize.png"},
        [this] { (new ResizeDialog(document(), &m_canvas))->open(); });
    //: A command that places a map's random pieces anew, as in dealing cards.
    QAction* deal = addCommand({"dealAgain", [] { return tr("&Repartir de nuevo"); }, Qt::Key_D, "dice.png"},
                               [this] { dealAgain(); });
    m_properties = std::make_unique<MapProperties>(document(), deal);
}

void MapEditor::dealAgain()
{
    if (!snake::dependsOnSeed(map()))
        m_canvas.announce(tr("En este mapa nada depende del azar."));
    else if (map().seed)
        document().edit<Map>([] { return tr("Repartir de nuevo"); },
                             [](Map& map) { map.seed = freshSeed(); });
    else
        m_analysis.previewAnotherDeal();
}

void MapEditor::addTimingCommands()
{
    //: A command that makes a guard walk his round the other way.
    addCommand({"reversePatrol", [] { return tr("&Invertir la ronda"); }, Qt::Key_V}, [this] {
        //: A step of the undo history: a guard now walks his round the other way.
        editPatrol([] { return tr("Invertir una ronda"); },
                   [](Map& map, Cell guard) {
                       reversePatrol(map, guard);
                       return guard;
                   });
    });
    const Text shifting = [] { return tr("Correr a un guardia"); };
    //: A command that starts a guard one step further along his round.
    addCommand({"advanceGuard", [] { return tr("&Adelantar al guardia"); }, Qt::Key_A},
               [this, shifting] { editPatrol(shifting, snake::advanceGuard); });
    //: A command that starts a guard one step further back on his round.
    addCommand({"setGuardBack", [] { return tr("Atra&sar al guardia"); }, Qt::SHIFT | Qt::Key_A},
               [this, shifting] { editPatrol(shifting, snake::setGuardBack); });
    addCommand({"nextTurn", [] { return tr("Turno sig&uiente"); }, Qt::Key_Period},
               [this] { m_timeBar->step(1); });
    addCommand({"previousTurn", [] { return tr("Turno a&nterior"); }, Qt::Key_Comma},
               [this] { m_timeBar->step(-1); });
    addCommand({"playFromTurn", [] { return tr("&Jugar desde este turno"); }, Qt::SHIFT | Qt::Key_F5},
               [this] { playFromTurn(); });
    connect(m_timeBar, &TimeBar::playChosen, this, &MapEditor::playFromTurn);
}

void MapEditor::editPatrol(const Text& label, const std::function<Cell(Map&, Cell)>& change)
{
    const std::optional<Cell> selected = document().selectedCell();
    const Cell guard =
        selected && map().patrolOf(*selected) ? *selected : snake::cellAt(m_scene.pointer().position());
    document().edit<Map>(label, [&](Map& map) -> Result<Selection> {
        const Patrol* patrol = map.patrolOf(guard);
        if (!patrol || snake::firstObstacle(*patrol, map.groundForPatrols()) ||
            snake::lapOf(*patrol).size() == 1)
            return Failure{tr("Elegí o apuntá a un guardia que tenga una ronda sin errores.")};
        const Map before = map;
        const Cell start = change(map, guard);
        if (map == before)
            return Failure{tr("Con eso la ronda queda igual.")};
        return Selection(Area{start});
    });
}

void MapEditor::playFromTurn()
{
    if (const std::optional<snake::Recording> soFar = m_timeBar->playedSoFar())
        emit headStartRequested(*soFar);
    else
        m_canvas.announce(tr("Elegí un turno de la solución que no sea el último."));
}

void MapEditor::addReviewCommands()
{
    addCommand({"removeIdleParts", [] { return tr("&Quitar lo que sobra"); }, Qt::CTRL | Qt::Key_Delete},
               [this] { m_review.removeIdleParts(); });
    connect(&m_review, &MapReview::remarked, &m_canvas, &Canvas::announce);
    connect(m_timeBar, &TimeBar::rolesToggled, &m_scene.reviewLayer(), &ReviewLayer::setShowsRoles);
}

} // namespace puertas::editor
