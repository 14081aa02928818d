#pragma once

#include "app/scene/doorleaf.h"
#include "model/tower/race.h"
#include "resources/drawing/towerpainting.h"

namespace puertas::tower {

/// A door's leaf and, in a race with clues, its emblem, its chalk marks and its torch; and its fitting.
class DoorItem final : public DoorLeaf {
    Q_OBJECT

public:
    DoorItem(const Race& race, DoorRef ref, QGraphicsScene& scene);

private:
    void addClues(QGraphicsScene& scene);
    void showClues();
    void refresh();
    QString nameFor(const QString& part) const;
    void showEntry(Player player);

    const Race& m_race;
    DoorRef m_ref;
    SpriteItem* m_torch = nullptr;
    PerPlayer<SpriteItem*> m_chalks{};
    SpriteItem* m_fitting = nullptr;
    SpriteItem* m_grille = nullptr;
};

inline Look lookOf(const Setup& setup)
{
    return setup.hasClues ? Look::WithClues : Look::Classic;
}

} // namespace puertas::tower
