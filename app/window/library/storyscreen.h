#pragma once

#include "app/widgets/screen.h"
#include "model/packs/journey.h"

namespace puertas {

class Button;
class Label;
class Picture;

/// Tells some scenes of a campaign's story, a speech at a time. It is dismissed after the last, or when it is
/// skipped.
class StoryScreen : public Screen {
    Q_OBJECT

public:
    /// There must be a speech. The level is where it happens.
    StoryScreen(const Journey& journey, int level, const std::vector<Dialogue>& scenes, const Art& art);

    bool isReadingMatter() const override { return true; }
    void takeFocus() override;

private:
    const Speech& speech() const { return m_speeches[m_current]; }
    void advance();
    void showSpeech();

    CampaignPtr m_campaign;
    Dialogue m_speeches;
    int m_current = 0;
    Picture* m_portrait;
    Label* m_speaker;
    Label* m_words;
    Label* m_count;
    Button* m_next;
};

} // namespace puertas
