#pragma once

#include "app/games/halloween/street/outingscene.h"
#include <QWidget>

namespace puertas::halloween {

/// What each sibling would get in each costume of the street at the house that is looked at, if the other
/// stayed as he or she is. The costumes that they wear are marked.
class OfferTable : public QWidget {
    Q_OBJECT

public:
    OfferTable(const Outing& outing, const OutingScene& scene);
};

} // namespace puertas::halloween
