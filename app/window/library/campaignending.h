#pragma once

#include "app/storage/progress.h"
#include "app/widgets/screen.h"

class QBoxLayout;

namespace puertas {

/// The closing picture and words, and the totals, once a campaign's ending is earned.
class CampaignEnding : public Screen {
    Q_OBJECT

public:
    CampaignEnding(const CampaignPtr& campaign, const Totals& totals, const Art& art);

    bool isReadingMatter() const override { return true; }

    void offerReport(std::function<void()> send);

signals:
    void levelChosen(const puertas::CampaignLevel& level);

private:
    QBoxLayout* m_lines;
};

} // namespace puertas
