#include "editor/pack/look/skinform.h"

#include "editor/canvas/marks.h"
#include "editor/panels/labels.h"
#include "resources/drawing/sprites.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QToolButton>

namespace puertas::editor {

SkinForm::SkinForm(Document& document) : PropertyForm(document)
{
    setObjectName("skin");
    layout()->setContentsMargins({});
    //: The field for the background colour of a pack's screens.
    addColor(stored<Pack>(
                 "background", [] { return tr("Fondo"); }, &Pack::skin, &Skin::background),
             marks::plate);
    //: The colour of titles and of whatever is chosen.
    addColor(stored<Pack>(
                 "accent", [] { return tr("Detalles"); }, &Pack::skin, &Skin::accent),
             marks::highlight);
    //: The field that chooses a pack's tune.
    addChoice(stored<Pack>(
                  "tune", [] { return tr("Música"); }, &Pack::skin, &Skin::tune),
              //: A choice of music for a pack: the default. It agrees with "music".
              {{std::nullopt, [] { return tr("La de siempre"); }},
               //: A choice of music for a pack: the tune of the game's menu.
               {TuneId::Menu, [] { return tr("Menú"); }},
               {TuneId::Halloween, [] { return displayName(Game::Halloween); }},
               {TuneId::Tower, [] { return displayName(Game::Tower); }},
               {TuneId::Snake, [] { return displayName(Game::Snake); }}});
}

void SkinForm::addColor(const Property<std::optional<Skin::Rgb>>& property, const QColor& suggested)
{
    const auto choose = [this, property, suggested] {
        const QColor color =
            QColorDialog::getColor(QColor(property.read().value_or(suggested.rgb())), this, property.label());
        if (color.isValid())
            property.write(color.rgb() & RGB_MASK);
    };
    //: A button that opens a colour picker.
    QPushButton* swatch = makeButton(
        property.name + "Color", [] { return tr("Elegir…"); }, choose);
    auto* reset = new QToolButton;
    reset->setObjectName(property.name + "Reset");
    reset->setIcon(sprites::icon("action-undo.png"));
    connect(reset, &QToolButton::clicked, this, [property] { property.write(std::nullopt); });
    keepFresh([swatch, reset, property] {
        QPixmap sample(swatch->iconSize());
        sample.fill(QColor(property.read().value_or(0)));
        swatch->setIcon(property.read() ? QIcon(sample) : QIcon());
        swatch->setAccessibleName(property.label());
        reset->setEnabled(property.read().has_value());
        reset->setText(tr("Volver al color de siempre"));
        reset->setToolTip(reset->text());
    });

    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(swatch, 1);
    row->addWidget(reset);
    addRow(property.name, property.label, both);
    both->setFocusPolicy(Qt::NoFocus);
}

} // namespace puertas::editor
