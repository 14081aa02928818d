#include "app/window/library/storyscreen.h"

#include "app/session/gamemodule.h"
#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "app/window/menus/chartglimpse.h"
#include "model/core/tr.h"
#include "resources/speech/announce.h"

namespace puertas {

StoryScreen::StoryScreen(const Journey& journey, int level, const std::vector<Dialogue>& scenes,
                         const Art& art)
    : Screen(themeOf(*journey.campaign()), art), m_campaign(journey.campaign()),
      m_portrait(new Picture(QStringList(), art.skin.hasChart() ? 6.5 : 10))
{
    for (const Dialogue& scene : scenes)
        m_speeches.insert(m_speeches.end(), scene.begin(), scene.end());
    m_speaker = new Label([this] { return shortened(m_campaign->translated(speech().speaker), 40); },
                          Label::Role::Heading);
    m_words = new Label([this] { return m_campaign->translated(speech().words).simplified(); },
                        Label::Role::Speech);
    m_count = new Label([this] { return Tr::tr("%1 de %2").arg(m_current + 1).arg(m_speeches.size()); },
                        Label::Role::Note);
    m_speaker->setObjectName("speaker");
    m_words->setObjectName("speech");
    m_words->setAlignment(Qt::AlignTop);
    for (Label* label : {m_speaker, m_words})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    //: A button that shows the next line of a story dialogue.
    m_next = new Button(
        "next", [] { return tr("Siguiente"); }, [this] { advance(); });
    //: A button that skips the rest of a story dialogue.
    auto* skip = new Button(
        "skip", [] { return tr("Saltear"); }, [this] { emit dismissed(); });

    if (m_speeches.size() == 1) {
        m_count->hide();
        skip->hide();
    }

    QFrame* card =
        panel(row({centre(m_portrait),
                   {column({m_speaker, {m_words->wrapped(), 1}, row({m_count, stretch, m_next, skip})}), 1}},
                  18),
              art.skin.hasChart() ? 10 : 16);
    markCurrent(card, true);
    QWidget* setting = nullptr;
    if (art.skin.hasChart())
        setting = new ChartGlimpse(journey, level);
    else if (art.skin.pictures.contains(Skin::cover))
        setting = new Poster(sprites::named(Skin::cover));
    setPage(holding(setting ? column({{setting, 1}, card}, 12) : column({stretch, card, stretch}), 18));
    showSpeech();
}

void StoryScreen::takeFocus()
{
    m_next->setFocus();
}

void StoryScreen::advance()
{
    if (m_current + 1 == std::ssize(m_speeches))
        return emit dismissed();
    ++m_current;
    showSpeech();
    readAloud(*this);
}

void StoryScreen::showSpeech()
{
    const QString portrait = sprites::named(speech().portrait);
    m_portrait->setSprites({sprites::exists(portrait, Art::of(*this)) ? portrait : "scene.png"});
    for (Label* label : {m_speaker, m_words, m_count})
        label->refresh();
}

} // namespace puertas
