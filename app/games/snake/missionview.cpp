#include "app/games/snake/missionview.h"

#include "app/games/snake/minimap.h"
#include "app/games/snake/narration.h"
#include "app/scene/boardview.h"
#include "app/widgets/controlbutton.h"
#include "app/widgets/keycaps.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "app/widgets/sidebar.h"
#include "resources/drawing/mappainting.h"

namespace puertas::snake {
namespace {

/// Below 36 pixels a cell, the map scrolls instead of shrinking.
constexpr qreal smallestMapScale = 36.0 / tileSize;

} // namespace

MissionView::MissionView(const Mission& mission, const Text& title, ViewStyle style)
    : m_mission(mission), m_staging(mission), m_scene(m_staging),
      m_board(new BoardView(&m_scene, mission.board().tiles.area(), rectOf(Cell())))
{
    bindText(m_board, &QWidget::setAccessibleName, [] { return tr("El mapa"); });
    // A view that scrolls would only fill a cache and drop it.
    connect(m_board, &SceneView::reframed, this, [this] {
        m_board->setCacheMode(m_board->showsEverything() ? QGraphicsView::CacheBackground
                                                         : QGraphicsView::CacheNone);
    });
    auto* across = row({{m_board, 1}}, 0);
    if (style.hasPanels) {
        m_board->follow(m_scene.snakeItem(), smallestMapScale);
        auto* minimap = new Minimap(mission);
        m_board->setLayout(column({{minimap, 0, Qt::AlignTop | Qt::AlignRight}}));
        connect(m_board, &SceneView::reframed, minimap,
                [this, minimap] { minimap->setVisible(!m_board->showsEverything()); });
        across->insertWidget(0, createPanels(title, style.keys));
    }
    setLayout(across);
    soundTurns();
    narrateTurns();
}

void MissionView::soundTurns()
{
    const auto sound = [this](auto signal, Beat beat, Sound which) {
        m_staging.cue(m_mission, signal, beat, [this, which] { emit sounded(which); });
    };
    sound(&Mission::planted, Beat::Snake, Sound::Plant);
    sound(&Mission::pushed, Beat::Snake, Sound::Push);
    sound(&Mission::pickedUp, Beat::SetOff, Sound::Pickup);
    sound(&Mission::blasted, Beat::SetOff, Sound::Blast);
    sound(&Mission::crawled, Beat::SetOff, Sound::Duct);
    sound(&Mission::hid, Beat::SetOff, Sound::Locker);
    sound(&Mission::camerasTurned, Beat::Enemies, Sound::Sweep);
    sound(&Mission::metalGearHit, Beat::Result, Sound::Blast);
    sound(&Mission::refused, Beat::Snake, Sound::Refusal);
    connect(&m_mission.snake(), &Character::stepped, this, [this] { emit sounded(Sound::Step); });
    for (const auto& dog : m_mission.dogs())
        m_staging.cue<Character>(*dog, &Character::stepped, Beat::Enemies,
                                 [this] { emit sounded(Sound::Bark); });
    connect(&m_mission, &Mission::turnBegan, this, [this] {
        if (m_staging.doesSnakeMovePlates())
            m_staging.at(Beat::SetOff, [this] { emit sounded(Sound::Plate); });
    });
    connect(&m_mission, &Mission::gatesMoved, this, [this] {
        m_staging.at(m_staging.doesSnakeMovePlates() ? Beat::SetOff : Beat::Result,
                     [this] { emit sounded(Sound::Gate); });
    });
    m_staging.cue(m_mission, &Mission::ended, Beat::Result, [this](Status status) {
        emit sounded(status == Status::Won ? Sound::Victory : Sound::Capture);
    });
}

/// The board shows a push, a duct or a gate well enough, so those are only in the summary.
void MissionView::narrateTurns()
{
    const auto add = [this](Text& line, const Text& more) {
        if (m_mission.status() != Status::Playing)
            return;
        line = [soFar = line, more] { return (soFar() + ' ' + more()).trimmed(); };
        emit turnTold(m_news, m_summary);
    };
    connect(&m_mission, &Mission::changed, this, [this] {
        m_news = m_summary = verbatim({});
        (m_mission.status() == Status::Playing ? m_summary : m_news) = turnSummary(m_mission);
        if (m_mission.status() == Status::Captured)
            m_summary = whenceSeen(m_mission);
        emit turnTold(m_news, m_summary);
    });
    connect(&m_mission, &Mission::pickedUp, this, [this, add](Piece piece) {
        add(m_news, [piece, objective = objectiveOf(m_mission)] {
            //: Said of Snake. The key is one of those that open the exit.
            return (piece == Piece::Key ? tr("Agarró una llave.") : tr("Agarró C4.")) + ' ' + objective();
        });
    });
    m_staging.cue(m_mission, &Mission::metalGearHit, Beat::Result, [this, add](int armorLeft) {
        add(m_news, [armorLeft, objective = objectiveOf(m_mission)] {
            //: %n is how many more explosive charges it takes to destroy the robot.
            return armorLeft > 0 ? tr("¡Le diste! Falta(n) %n carga(s) para Metal Gear.", nullptr, armorLeft)
                                 : tr("¡Cayó Metal Gear!") + ' ' + objective();
        });
    });
    connect(&m_mission, &Mission::pushed, this,
            [this, add] { add(m_summary, [] { return tr("Empujó un cajón."); }); });
    connect(&m_mission, &Mission::crawled, this,
            [this, add] { add(m_summary, [] { return tr("Cruzó un conducto."); }); });
    connect(&m_mission, &Mission::gatesMoved, this, [this, add](int closed) {
        //: %1 is how many gates are closed now.
        add(m_summary, [closed] { return tr("Compuertas cerradas: %1.").arg(closed); });
    });
    connect(&m_mission, &Mission::refused, this,
            [this](Refusal refusal) { emit narrated(whyRefused(refusal, m_mission.state().situation)); });
}

void MissionView::showPar(const Text& par)
{
    m_par->say(par);
}

void MissionView::showSideGoal(std::optional<SideGoal> goal)
{
    //: %1 is the mission's optional goal, such as "No ducts".
    if (goal)
        m_sideGoal->say([goal] { return tr("Extra: %1").arg(displayName(*goal)); });
    m_sideGoal->setVisible(goal.has_value());
}

QWidget* MissionView::createPanels(const Text& title, const Bindings* keys)
{
    // A name may have 200 characters, and the panel has room for two lines.
    auto* heading = new Label(
        [title] {
            constexpr int longest = 36;
            return shortened(title(), longest);
        },
        Label::Role::Heading);
    heading->setObjectName("missionTitle");
    auto* objective = new Label([this] { return objectiveOf(m_mission)(); }, Label::Role::Note);
    auto* turn = new Label([this] { return tr("Turno %1").arg(m_mission.state().turn); });
    connect(&m_mission, &Mission::changed, turn, &Label::refresh);
    m_staging.follow({Beat::Result}, objective, [objective] { objective->refresh(); });
    m_par = new Label(verbatim({}), Label::Role::Note);
    m_par->setObjectName("par");
    m_sideGoal = new Label(verbatim({}), Label::Role::Note);
    m_sideGoal->setObjectName("sideGoal");
    m_sideGoal->hide();

    auto* panels =
        column({panel(column({heading->wrapped(), objective->wrapped(), m_sideGoal->wrapped()}, 2)),
                panel(column({row({turn, stretch, m_par}), createInventory()}, 2)), stretch},
               4);
    if (keys)
        panels->addLayout(createKeyHints(*keys));
    return new Sidebar(panels);
}

QLayout* MissionView::createInventory()
{
    auto* lines = column({}, 0);
    const auto add = [&](const QString& sprite, const Text& text) {
        auto* label = new Label(text);
        connect(&m_mission.snake(), &Snake::loadChanged, label, &Label::refresh);
        lines->addLayout(row({new Picture(sprite, 1.7), {label, 1}}));
        return label;
    };
    const Board& board = m_mission.board();
    if (!board.keys.empty())
        add(spriteOf(Piece::Key), [this, &board] {
            //: %1 is how many keys Snake has picked up, and %2 how many the map has in all.
            return tr("Llaves: %1 de %2").arg(m_mission.keysCarried()).arg(board.keys.size());
        });
    //: %1 is how many charges of C4 explosive Snake carries.
    if (!board.c4.empty())
        add(spriteOf(Piece::C4), [this] { return tr("C4: %1").arg(m_mission.snake().c4()); });
    if (const MetalGear* metalGear = m_mission.metalGear()) {
        //: %1 is how many more blasts the robot Metal Gear can take.
        const Text armor = [metalGear] { return tr("Blindaje: %1").arg(metalGear->armor()); };
        Label* label = add(spriteOf(Piece::MetalGear), armor);
        m_staging.cue(*metalGear, &MetalGear::armorChanged, Beat::Result, [label] { label->refresh(); });
    }
    return lines;
}

QLayout* MissionView::createKeyHints(const Bindings& keys)
{
    auto* hints = column({row({new Picture(QString("danger.png"), 1.2),
                               {new Label([] { return tr("Acá te verían"); }, Label::Role::Note), 1}}),
                          keyHint(new KeyCaps(keys, {Control::SnakeLeft, Control::SnakeUp, Control::SnakeDown,
                                                     Control::SnakeRight}),
                                  //: Says what the four direction keys shown beside it do. A verb.
                                  [] { return tr("Moverse"); })},
                         1);
    const auto add = [&](Control control) {
        hints->addWidget(new ControlButton(keys, control, [this, control] { emit controlClicked(control); }));
    };
    if (m_mission.metalGear())
        add(Control::Plant);
    if (!m_mission.board().props.lockers.empty())
        add(Control::Wait);
    for (const Control control :
         {Control::Study, Control::SnakeLook, Control::Undo, Control::Redo, Control::Hint})
        add(control);
    return hints;
}

} // namespace puertas::snake
