#include "app/session/options.h"

#include "app/session/calendar.h"
#include "app/widgets/chooser.h"
#include "app/widgets/fields.h"
#include "app/widgets/label.h"

namespace puertas {

Options::Options(Settings& settings) : m_settings(settings), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

Chooser* Options::addChooser(const char* name, const Text& caption, const std::vector<Text>& choices,
                             int initial, std::vector<int> storedAs)
{
    for (int index = int(storedAs.size()); index < std::ssize(choices); ++index)
        storedAs.push_back(index);
    const Setting setting{name, storedAs[initial], 0, int(choices.size()) - 1};
    auto* chooser =
        new Chooser(name, caption, choices,
                    int(std::ranges::find(storedAs, m_settings.value(setting)) - storedAs.begin()));
    connect(chooser, &Chooser::chosen, this, [this, setting, storedAs](int index) {
        m_settings.set(setting, storedAs[index]);
        emit changed();
    });
    addRow(caption, chooser);
    return chooser;
}

NumberField* Options::addSeedField()
{
    //: The number from which a random level is made.
    const Text caption = [] { return tr("Semilla"); };
    auto* field = new NumberField("seed", caption, std::numeric_limits<Seed>::max());
    field->setMeaningWhenEmpty([] { return tr("al azar"); });
    addRow(caption, field);
    return field;
}

Calendar* Options::addCalendar(const QString& series, const Progress& progress, const Theme& theme)
{
    auto* calendar = new Calendar(series, progress, theme);
    connect(calendar, &Calendar::changed, this, &Options::changed);
    connect(calendar, &Calendar::accepted, this, &Options::accepted);
    m_form->addRow(calendar);
    return calendar;
}

Chooser* Options::addDifficulty(const char* name)
{
    return addChooser(name, [] { return tr("Dificultad"); },
                      {[] { return tr("Fácil"); }, [] { return tr("Media"); }, [] { return tr("Difícil"); }});
}

void Options::setRowShown(QWidget* field, bool shown)
{
    m_form->setRowVisible(field, shown);
}

void Options::addRow(const Text& caption, QWidget* field)
{
    auto* label = new Label(caption);
    label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    m_form->addRow(label, field);
}

Seed Options::seedFrom(const NumberField& field)
{
    return Seed(field.number().value_or(freshSeed()));
}

} // namespace puertas
