#pragma once

#include "app/storage/progress.h"
#include "model/jobs/backgroundjob.h"

#include <QWidget>

namespace puertas {

/// The last few packs that the player has added, with how far each has got. They are read off the UI thread.
class AddedPacks : public QWidget {
    Q_OBJECT

public:
    explicit AddedPacks(const Progress& progress);

signals:
    void packChosen(const puertas::CampaignPtr& campaign);

private:
    void showPacks(const std::vector<CampaignPtr>& packs, const Progress& progress);

    BackgroundJob m_reading;
};

} // namespace puertas
