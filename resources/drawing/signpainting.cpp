#include "resources/drawing/signpainting.h"

#include "model/core/tr.h"
#include "model/halloween/displaynames.h"
#include "resources/drawing/ink.h"
#include "resources/drawing/lettering.h"
#include "resources/drawing/sprites.h"

#include <QLocale>

namespace puertas::halloween {
namespace {

constexpr QColor signColor(0x2b, 0x1c, 0x5a);
constexpr QColor candyColor(0xff, 0xb0, 0x45);
constexpr QColor chalkColor(0xff, 0xf6, 0xe6);

int facesOn(const HouseSpec& house, Stakes stakes)
{
    return stakes.rota ? int(house.rota.size()) : 1;
}

/// A picture, with a figure after it.
void paintFigure(QPainter& painter, const QRectF& box, const QString& sprite, const QString& figure,
                 const QColor& color)
{
    const QRectF icon(box.left(), box.top() + 4, box.height() - 8, box.height() - 8);
    sprites::drawFitted(painter, sprite, icon);
    painter.setPen(color);
    painter.drawText(box.adjusted(icon.width() + 4, 0, 0, 0),
                     Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute, figure);
}

/// Likewise, with a caption over the figure.
void paintCaptioned(QPainter& painter, const QRectF& box, const QString& sprite, const QString& caption,
                    const QString& figure, const QColor& color)
{
    paintFigure(painter, box, sprite, {}, color);
    const QRectF words = box.adjusted(box.height() - 4, 2, 0, 0);
    constexpr Qt::Alignment left = Qt::AlignLeft | Qt::AlignAbsolute;
    painter.setFont(gameFont(28));
    painter.drawText(words, int(left | Qt::AlignBottom), figure);
    painter.setFont(gameFont(19));
    painter.drawText(words, int(left | Qt::AlignTop) | Qt::TextDontClip, caption);
}

QRectF placeInRota(const HouseSpec& house, int place)
{
    return faceRect(house, place).adjusted(3, 1, -3, -1).translated(10 - 4 * place, 0);
}

void paintRota(QPainter& painter, const HouseSpec& house, int turn, int count)
{
    for (int place = 0; place < count; ++place) {
        const QRectF face = placeInRota(house, place);
        painter.setPen(Qt::NoPen);
        painter.setBrush(place == 0 ? candyColor : signColor.lighter(160));
        painter.drawRoundedRect(face, 9, 9);
        painter.save();
        painter.setClipRect(face, Qt::IntersectClip);
        sprites::draw(painter, imageOf(house.rota[(turn + place) % house.rota.size()]),
                      QRectF(face.center().x() - 28, face.top() - 2, 56, 81));
        painter.restore();
    }
}

/// In what is left of the row after some faces.
void paintBesideRota(QPainter& painter, const HouseSpec& house, int faces, const QString& words, int letters)
{
    const QRectF rest = placeInRota(house, faces) | placeInRota(house, limits::residents - 1);
    painter.setFont(gameFont(letters));
    painter.setPen(chalkColor);
    painter.drawText(rest.adjusted(6, 0, 0, 0), Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute, words);
}

void paintOffers(QPainter& painter, const QRectF& line, const HouseSpec& house, const HouseState& state,
                 Costumes worn)
{
    QRectF box(line.topLeft(), QSizeF(line.width() / 2, line.height()));
    for (const KidId kid : {KidId::Juanita, KidId::Tito}) {
        const std::optional<int> offer = offerAt(house, state, kid, worn);
        painter.setOpacity(offer ? 1 : fadedOpacity);
        paintFigure(painter, box, imageOf(Dress::of(kid, worn)), offer ? '+' + QString::number(*offer) : "–",
                    candyColor);
        box.translate(box.width(), 0);
    }
    painter.setOpacity(1);
}

/// On a plate across the roof.
void paintSeen(QPainter& painter, const HouseSpec& house, const HouseState& state)
{
    std::vector<Dress> seen = Dress::all();
    std::erase_if(seen, [&](Dress dress) { return !state.hasSeen(dress); });
    if (seen.empty())
        return;

    const qreal pitch = std::min(42.0, 236.0 / seen.size());
    QRectF plate(0, signOf(house).bottom() + 4, 56 + pitch * seen.size(), 52);
    plate.moveLeft(signOf(house).center().x() - plate.width() / 2);
    painter.setPen(QPen(inkColor, 3));
    painter.setBrush(signColor);
    painter.drawRoundedRect(plate, 14, 14);
    sprites::draw(painter, "seen.png", QRectF(plate.left() + 8, plate.top() + 9, 34, 34));
    for (int i = 0; const Dress dress : seen)
        sprites::drawFitted(painter, imageOf(dress),
                            QRectF(plate.left() + 44 + pitch * i++, plate.top() + 3, 42, 46));
}

} // namespace

QString chaosSpriteOf(int chaos)
{
    return chaos < 0 ? "sparkle.png" : "chaos.png";
}

QRectF signOf(const HouseSpec& house, Stakes stakes)
{
    return signOf(house).adjusted(0, stakes.stock || stakes.chaos ? 0 : faceSize.height() - 8, 0, 0);
}

void paintSignBoard(QPainter& painter, const HouseSpec& house, std::optional<int> turn, Stakes stakes)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inkColor, 4));
    painter.setBrush(signColor);
    painter.drawRoundedRect(signOf(house, stakes), 18, 18);
    if (turn)
        paintRota(painter, house, *turn, facesOn(house, stakes));
    else
        sprites::drawFitted(painter, "asleep.png", signOf(house).adjusted(0, faceSize.height() + 10, 0, -18));
    painter.restore();
}

void paintSign(QPainter& painter, const HouseSpec& house, const HouseState& state, Costumes worn,
               Stakes stakes)
{
    paintSignBoard(painter, house, state.isAsleep() ? std::nullopt : std::optional<int>(state.turn), stakes);
    const QRectF sign = signOf(house);
    const Household& household = state.household;
    const QRectF half(sign.left() + 14, sign.top(), sign.width() / 2 - 14, faceSize.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (stakes.stock)
        //: On a house's sign, over how much candy it has left. About eight letters fit.
        paintCaptioned(painter, half, "candy-1.png", Tr::tr("Quedan"), QString::number(household.candy),
                       chalkColor);
    if (stakes.chaos)
        //: On a house's sign, over its figure. About eight letters fit.
        paintCaptioned(painter, half.translated(stakes.stock ? half.width() : 0, 0),
                       chaosSpriteOf(household.chaos), Tr::tr("Caos"), QLocale().toString(household.chaos),
                       household.isTidy() ? chalkColor : QColor(0xff, 0x8a, 0x80));
    if (!state.isAsleep()) {
        if (const int faces = facesOn(house, stakes); faces == 1)
            paintBesideRota(painter, house, faces, displayName(house.rota.front()), 30);
        else if (faces < limits::residents - 1)
            //: On a house's sign, after the faces of those who open in turn. About eight letters fit.
            paintBesideRota(painter, house, faces, Tr::tr("Turnos"), 22);
        painter.setFont(gameFont(32));
        paintOffers(painter, half.translated(0, 2 * half.height()).adjusted(0, 0, half.width(), 0), house,
                    state, worn);
        paintSeen(painter, house, state);
    }
    painter.restore();
}

} // namespace puertas::halloween
