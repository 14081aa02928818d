#pragma once

#include "app/window/library/shelfscreen.h"

namespace puertas {

/// A campaign's levels, on its chart or else under its cover, and how far the player has got. For a pack that
/// is not in the library it is also the offer to add it.
class CampaignPage : public ShelfScreen {
    Q_OBJECT

public:
    /// `installedEdition` is the edition of it that the library has, if any. Without an index, the first
    /// level that is not won is current.
    CampaignPage(CampaignPtr campaign, std::optional<int> installedEdition, std::optional<int> index,
                 const Progress& progress, const Art& art);

    const CampaignPtr& campaign() const { return m_campaign; }
    /// For a pack that has replaced another edition.
    void offerEarlierEdition();
    void takeFocus() override;

signals:
    void levelChosen(const puertas::CampaignLevel& level);
    void scenesChosen(const puertas::CampaignLevel& level, const std::vector<puertas::Dialogue>& scenes);
    void endingChosen();
    void installChosen();
    void removeChosen();
    void earlierEditionChosen();
    void hatsChosen();
    void reportChosen();

protected:
    void pick(const LevelShelf::Entry& entry) override;
    QString details() const override;

private:
    QWidget* createAction(std::optional<int> installedEdition);
    QLayout* createHeader(const Totals& totals, std::optional<int> installedEdition);
    QString description() const;
    qreal coverShape() const;
    const Journey& journey() const { return *shelf().journey(); }
    bool hasNews(std::optional<int> installedEdition) const;
    QWidget* createNews() const;
    void offerScenes();
    /// Those of the current level that the player has come to.
    std::vector<Dialogue> currentScenes() const;

    CampaignPtr m_campaign;

    QBoxLayout* m_actions;
    QWidget* m_install = nullptr;
};

} // namespace puertas
