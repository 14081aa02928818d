#pragma once

#include "model/halloween/night.h"

#include <QGraphicsScene>

#include <map>

namespace puertas {
class Bubble;
class SpriteItem;
} // namespace puertas

namespace puertas::halloween {

class HouseItem;

class NightScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit NightScene(const Night& night);

    /// Of cell (0,0).
    static QRectF originRect();

    /// What each kid would get at the door now, a sentence each.
    QStringList candyOffers() const;
    bool areDetailsShown() const;
    void showDetails(bool shown);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    QString houseDetails() const;
    void observe(const Kid& kid);
    void showVisit(const Visit& visit);
    void markControlled();
    void placePointer();

    const Night& m_night;
    std::map<const Kid*, SpriteItem*> m_kids;
    HouseItem* m_house;
    SpriteItem* m_pointer;
    Bubble* m_greeting;
    Bubble* m_details;
};

} // namespace puertas::halloween
