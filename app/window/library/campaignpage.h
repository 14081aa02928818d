#pragma once

#include "app/window/library/shelfscreen.h"

namespace puertas {

/// A campaign's levels, any of which can be played, under how far the player has got. For a pack that is not
/// in the library it is also the offer to add it.
class CampaignPage : public ShelfScreen {
    Q_OBJECT

public:
    /// `installedEdition` is the edition of it that the library has, if any. Without an index, the first
    /// level that is not won is current.
    CampaignPage(CampaignPtr campaign, std::optional<int> installedEdition, std::optional<int> index,
                 const Progress& progress);

    const CampaignPtr& campaign() const { return m_campaign; }
    /// For a pack that has replaced another edition.
    void offerEarlierEdition();
    void takeFocus() override;

signals:
    void levelChosen(const puertas::CampaignLevel& level);
    void installChosen();
    void removeChosen();
    void earlierEditionChosen();
    void libraryChosen();

protected:
    QString details() const override;

private:
    QWidget* createAction(std::optional<int> installedEdition);

    CampaignPtr m_campaign;
    QBoxLayout* m_actions;
    QWidget* m_install = nullptr;
};

/// The closing words and the totals, after a campaign's last level.
class CampaignEnding : public Screen {
    Q_OBJECT

public:
    CampaignEnding(const CampaignPtr& campaign, const Progress& progress);

    bool isReadingMatter() const override { return true; }

signals:
    void levelChosen(const puertas::CampaignLevel& level);
};

} // namespace puertas
