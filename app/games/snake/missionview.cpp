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
    : m_mission(mission), m_scene(mission),
      m_board(new BoardView(&m_scene, mission.board().tiles.area(), rectOf({})))
{

    bindText(m_board, &QWidget::setAccessibleName, [] { return tr("El mapa"); });
    m_board->viewport()->setMouseTracking(true);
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

    connect(&mission, &Mission::changed, this, [this] {
        m_turnLine = turnSummary(m_mission);
        emit narrated(m_turnLine);
    });
    connect(&mission.snake(), &Character::stepped, this, [this] { emit sounded(Sound::Step); });
    connect(&mission, &Mission::pickedUp, this, [this] { emit sounded(Sound::Pickup); });
    connectProps();
    connect(&mission, &Mission::planted, this, [this] { emit sounded(Sound::Plant); });
    connect(&mission, &Mission::blasted, this, [this] { emit sounded(Sound::Blast); });
    connect(&mission, &Mission::ended, this,
            [this](Status status) { emit sounded(status == Status::Won ? Sound::Victory : Sound::Capture); });
    connect(&mission, &Mission::refused, this, [this](Refusal refusal) {
        emit sounded(Sound::Refusal);
        emit narrated(whyRefused(refusal, m_mission));
    });
}

void MissionView::connectProps()
{
    const auto sounding = [this](Sound sound) { return [this, sound] { emit sounded(sound); }; };
    connect(&m_mission, &Mission::pushed, this, sounding(Sound::Push));
    connect(&m_mission, &Mission::crawled, this, sounding(Sound::Duct));
    connect(&m_mission, &Mission::gatesMoved, this, sounding(Sound::Gate));
    connect(&m_mission, &Mission::camerasTurned, this, sounding(Sound::Sweep));
    connect(&m_mission, &Mission::hid, this, sounding(Sound::Locker));
    for (const auto& dog : m_mission.dogs())
        connect(dog.get(), &Character::stepped, this, sounding(Sound::Bark));

    const auto addToLine = [this](const Text& news) {
        m_turnLine = [line = m_turnLine, news] { return line() + ' ' + news(); };
        emit narrated(m_turnLine);
    };
    connect(&m_mission, &Mission::pushed, this,
            [addToLine] { addToLine([] { return tr("Empujó un cajón."); }); });
    connect(&m_mission, &Mission::pickedUp, this, [this, addToLine](Piece piece) {
        addToLine([piece, objective = objectiveOf(m_mission)] {
            return (piece == Piece::Key ? tr("Agarró una llave.") : tr("Agarró C4.")) + ' ' + objective();
        });
    });
    connect(&m_mission, &Mission::crawled, this,
            [addToLine] { addToLine([] { return tr("Cruzó un conducto."); }); });
    connect(&m_mission, &Mission::gatesMoved, this, [addToLine](int closed) {
        addToLine([closed] { return tr("Compuertas cerradas: %1.").arg(closed); });
    });
}

void MissionView::showPar(const Text& par)
{
    m_par->say(par);
}

void MissionView::showBriefing(const Text& briefing)
{
    constexpr int longest = 130; // The status line shows it whole as the mission starts.
    m_briefing->say([briefing] { return shortened(briefing(), longest); });
}

void MissionView::showSideGoal(std::optional<SideGoal> goal)
{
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
    for (Label* label : {objective, turn})
        connect(&m_mission, &Mission::changed, label, &Label::refresh);
    m_par = new Label(verbatim({}), Label::Role::Note);
    m_par->setObjectName("par");
    m_briefing = new Label(verbatim({}), Label::Role::Note);
    m_briefing->setObjectName("lesson");
    m_briefing->setIndent(6);
    m_sideGoal = new Label(verbatim({}), Label::Role::Note);
    m_sideGoal->setObjectName("sideGoal");
    m_sideGoal->hide();

    auto* panels = column(
        {panel(column({heading->wrapped(), objective->wrapped(), m_sideGoal->wrapped()}, 2)),
         panel(column({row({turn, stretch, m_par}), createInventory()}, 2)), m_briefing->wrapped(), stretch},
        4);
    if (keys)
        panels->addLayout(createKeyHints(*keys));
    return new Sidebar(panels, 11.5);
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
            return tr("Llaves: %1 de %2").arg(m_mission.keysCarried()).arg(board.keys.size());
        });
    if (!board.c4.empty())
        add(spriteOf(Piece::C4), [this] { return tr("C4: %1").arg(m_mission.snake().c4()); });
    if (const MetalGear* metalGear = m_mission.metalGear()) {
        //: How many more blasts Metal Gear can take.
        const Text armor = [metalGear] { return tr("Blindaje: %1").arg(metalGear->armor()); };
        connect(metalGear, &MetalGear::armorChanged, add(spriteOf(Piece::MetalGear), armor), &Label::refresh);
    }
    return lines;
}

QLayout* MissionView::createKeyHints(const Bindings& keys)
{
    auto* hints = column({row({new Picture(QString("danger.png"), 1.2),
                               {new Label([] { return tr("Acá te verían"); }, Label::Role::Note), 1}}),
                          keyHint(new KeyCaps(keys, {Control::SnakeLeft, Control::SnakeUp, Control::SnakeDown,
                                                     Control::SnakeRight}),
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
