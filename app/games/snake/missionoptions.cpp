#include "app/games/snake/missionoptions.h"

#include "app/games/snake/missionsession.h"
#include "app/games/snake/steeltheme.h"
#include "app/session/calendar.h"
#include "app/session/gamemodule.h"
#include "app/session/services.h"
#include "app/widgets/chooser.h"
#include "app/widgets/fields.h"
#include "app/widgets/label.h"
#include "model/core/limits.h"

namespace puertas::snake {
namespace {

constexpr QSize usualField(15, 11);

} // namespace

MissionOptions::MissionOptions(Services& services) : Options(services.settings), m_progress(services.progress)
{
    m_mode = addChooser("snake/mode", [] { return tr("Modo"); },
                        {[] { return tr("Campaña"); }, [] { return tr("Misiones clásicas"); },
                         [] { return tr("Mapa al azar"); }, [] { return tr("Misión del día"); },
                         [] { return tr("Acertijos"); }, [] { return tr("Acertijo del día"); }});

    std::vector<Text> classics;
    for (const Classic classic : classicNames.values())
        classics.emplace_back([classic] { return displayName(classic); });
    m_classic = addChooser(
        "snake/classic", [] { return tr("Empezar por"); }, classics);

    m_width = new NumberField(
        "width", [] { return tr("Ancho"); }, limits::mapSide);
    m_height = new NumberField(
        "height", [] { return tr("Alto"); }, limits::mapSide);
    for (const auto& [field, usual] :
         {std::pair(m_width, usualField.width()), std::pair(m_height, usualField.height())}) {
        field->setText(QString::number(usual));
        field->setMeaningWhenEmpty(verbatim(QString::number(usual)));
        connect(field, &QLineEdit::textChanged, this, &Options::changed);
    }
    m_size = holding(row({m_width, new Label(verbatim("×")), m_height}));
    addRow([] { return tr("Tamaño"); }, m_size);
    m_difficulty = addDifficulty("snake/difficulty");
    m_seed = addSeedField();
    m_calendar = addCalendar(dailyPuzzles, m_progress, steelTheme);

    connect(m_mode, &Chooser::chosen, this, &MissionOptions::showRowsOfMode);
    showRowsOfMode();
}

MissionOptions::Mode MissionOptions::mode() const
{
    return Mode(m_mode->index());
}

void MissionOptions::showRowsOfMode()
{
    setRowShown(m_classic, mode() == Mode::Classics);
    setRowShown(m_size, mode() == Mode::Field);
    setRowShown(m_seed, mode() == Mode::Classics || mode() == Mode::Field || mode() == Mode::Puzzles);
    setRowShown(m_difficulty, mode() == Mode::Puzzles);
    setRowShown(m_calendar, mode() == Mode::DailyPuzzle);
}

MissionChoice MissionOptions::choice() const
{
    const auto side = [](const NumberField* field, int usual) {
        return std::max(1, int(field->number().value_or(usual)));
    };
    switch (mode()) {
    case Mode::Classics: return {Classic(m_classic->index()), seedFrom(*m_seed)};
    case Mode::Field:
        return {QSize(side(m_width, usualField.width()), side(m_height, usualField.height())),
                seedFrom(*m_seed)};
    case Mode::Daily: return MissionChoice::daily(QDate::currentDate());
    case Mode::Puzzles: return {Puzzle{m_difficulty->index() + 1}, seedFrom(*m_seed)};
    case Mode::DailyPuzzle: return {m_calendar->chosen()};
    case Mode::Campaign: break;
    }
    return {m_progress.nextLevelOf(Game::Snake)};
}

GameRequestPtr MissionOptions::request() const
{
    return std::make_shared<MissionRequest>(choice());
}

QString MissionOptions::recordText() const
{
    const MissionChoice chosen = choice();
    if (const auto* puzzle = std::get_if<Puzzle>(&chosen.source))
        return tr("Resueltos: %1").arg(m_progress.countOf(recordPrefixOf(*puzzle)));
    if (mode() == Mode::DailyPuzzle)
        return m_calendar->streak();
    if (const auto best = m_progress.best(chosen.recordKey()))
        return tr("Récord: %n turno(s). Estrellas: %1.", nullptr, best->time).arg(best->stars);
    return mode() == Mode::Campaign ? tr("Te espera: %1").arg(chosen.title()) : QString();
}

} // namespace puertas::snake
