#include "app/window/menus/hatstand.h"

#include "app/session/gamemodule.h"
#include "app/widgets/cardbutton.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "resources/drawing/hatpainting.h"
#include "resources/speech/announce.h"

namespace puertas {
namespace {

class Heroes final : public Picture {
public:
    Heroes() : Picture(QStringList(), 6.5, 0.85)
    {
        QStringList heroes;
        for (const Game game : gameNames.values())
            heroes << moduleOf(game).hero();
        setSprites(heroes);
    }

protected:
    void paintSprite(QPainter& painter, int place, const QRectF& box) const override
    {
        paintHero(painter, sprites()[place], box);
    }
};

} // namespace

HatStand::HatStand(Settings& settings, const Progress& progress)
    : Screen(nightTheme), m_settings(settings), m_progress(progress)
{
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    grid->addWidget(createCard(nullptr), 0, 0);
    for (int place = 1; const Hat& hat : allHats()) {
        grid->addWidget(createCard(&hat), place / columns, place % columns);
        grid->setColumnStretch(place++ % columns, 1);
    }
    auto* about = new Label([stars = starsTowardHats(progress)] {
        //: "Them" is the hats. %n is the stars earned so far that count toward them.
        return tr("Se ganan con las estrellas de las campañas. Tenés %n estrella(s).", nullptr, stars);
    });
    auto* back = new Button(
        "back", [] { return tr("Volver"); }, [this] { emit dismissed(); });
    //: A button, and the title of the page of hats that the heroes can wear.
    auto* words = column({stretch, new Label([] { return Tr::tr("Sombreros"); }, Label::Role::Title),
                          about->wrapped(), stretch});
    setPage(holding(column({row({{words, 1}, new Heroes}, 24), {grid, 1}, row({stretch, back})}, 12), 22));
    showWorn();
}

void HatStand::takeFocus()
{
    m_cards[wornHat(m_settings, m_progress)]->setFocus();
}

CardButton* HatStand::createCard(const Hat* hat)
{
    const int lacking = hat ? hat->stars - starsTowardHats(m_progress) : 0;
    const Text name = hat ? hat->name : [] { return tr("Sin sombrero"); };
    const Text note = [hat, lacking] {
        //: On a locked level or hat. %n is how many more stars it takes to unlock it.
        return lacking > 0 ? Tr::tr("Falta(n) %n estrella(s)", nullptr, lacking)
               : hat       ? spokenStars(hat->stars)
                           : QString();
    };
    const auto choose = [this, hat, lacking, note] {
        if (lacking > 0)
            return announce(*this, note);
        wear(hat, m_settings);
        showWorn();
        announce(*this, verbatim(m_cards[hat]->accessibleName()));
    };
    const QString sprite = hat ? hat->sprite : "wardrobe.png";
    auto* card = new Tile(sprite, sprite, 2.6, name, choose);
    if (lacking > 0)
        card->addBadge(column({new Picture(QString("padlock.png"), 1.1), stretch}));
    card->setNote(note);
    return m_cards[hat] = card;
}

void HatStand::showWorn()
{
    const Hat* worn = wornHat(m_settings, m_progress);
    for (const auto& [hat, card] : m_cards)
        card->setChosen(hat == worn);
    Art{.hat = worn ? worn->sprite : QString()}.dress(*this);
}

} // namespace puertas
