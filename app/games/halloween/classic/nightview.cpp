#include "app/games/halloween/classic/nightview.h"

#include "app/games/halloween/classic/nightpanels.h"
#include "app/games/halloween/visit/visitshow.h"
#include "app/scene/boardview.h"
#include "app/widgets/layouts.h"
#include "model/halloween/displaynames.h"
#include "model/rules/halloween/classic.h"

namespace puertas::halloween {

NightView::NightView(const Night& night, ViewStyle style) : m_scene(night)
{
    auto* view = new BoardView(&m_scene, {{}, classic::width, classic::topRow + 1}, NightScene::originRect());
    connect(view, &BoardView::cellClicked, this, [this, view, &night](Cell cell) {
        stepToward(view->cells().nearestTo(cell) - night.controlled().position());
    });
    bindText(view, &QWidget::setAccessibleName, [] { return tr("La calle"); });
    auto* across = row({{view, 1}}, 0);
    if (style.hasPanels)
        across->insertWidget(
            0, createPanels(night, style.keys, [this](Control control) { emit controlClicked(control); }));
    setLayout(across);

    for (const Kid* kid : night.kids())
        connect(kid, &Kid::imageChanged, this, [this, kid] {
            emit sounded(Sound::Costume);
            //: %1 is a kid's name: Tito, a boy, or Juanita, a girl.
            emit narrated([id = kid->id()] { return tr("%1 se cambió el disfraz.").arg(displayName(id)); });
        });
    for (const Kid* walker : std::array<const Kid*, 2>{&night.rolo(), &night.tito()})
        connect(walker, &Kid::moved, this, [this, walker] {
            emit sounded(Sound::Step);
            narrateKid(*walker);
        });
    connect(&night, &Night::controlChanged, this, [this, &night] { narrateKid(night.controlled()); });
    connect(&night.house(), &House::visited, this, &NightView::narrateVisit);
    connect(&night, &Night::ended, this, [this] { emit sounded(Sound::Victory); });
    connect(&night, &Night::stepRefused, this, [this](Direction direction) {
        emit sounded(Sound::Refusal);
        emit narrated([direction] {
            return direction == Direction::Up ? tr("Más arriba no se puede: ahí termina el suelo.")
                                              : tr("Más abajo no se puede: ahí termina la calle.");
        });
    });
}

void NightView::toggleHouseDetails()
{
    m_scene.showDetails(!m_scene.areDetailsShown());
    if (m_scene.areDetailsShown())
        emit narrated([this] { return m_scene.candyOffers().join(' '); });
}

void NightView::stepToward(Cell offset)
{
    if (std::abs(offset.x) > std::abs(offset.y))
        emit controlClicked(offset.x > 0 ? Control::KidRight : Control::KidLeft);
    else if (offset.y != 0)
        emit controlClicked(offset.y > 0 ? Control::KidUp : Control::KidDown);
}

void NightView::narrateKid(const Kid& kid)
{
    emit narrated([id = kid.id(), at = kid.position()] {
        //: %1 is a kid's name; %2 and %3 are his column and row, and %4 and %5 the door's.
        return tr("%1 está en (%2,%3). La puerta está en (%4,%5).")
            .arg(displayName(id))
            .arg(at.x)
            .arg(at.y)
            .arg(classic::door.x)
            .arg(classic::door.y);
    });
}

void NightView::narrateVisit(const Visit& visit)
{
    emit sounded(Sound::Door);
    emit sounded(visit.candy > 0 ? Sound::Candy : Sound::Mischief);
    emit narrated(visitText(visit));
}

} // namespace puertas::halloween
