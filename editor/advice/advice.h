#pragma once

#include "editor/document/document.h"
#include "model/advice/advisor.h"
#include "model/jobs/steppedjob.h"

namespace puertas::editor {

/// A level's difficulty and the suggestions for it, in any game, found off the UI thread once it is told the
/// level's judgement. A level that cannot be won gets its repairs unasked. An edit forgets all of it at once.
class Advice : public QObject {
    Q_OBJECT

public:
    explicit Advice(Document& document);

    bool isJudged() const { return m_judgement.has_value(); }
    bool isWinnable() const { return m_judgement && m_judgement->verdict == Verdict::Winnable; }
    void take(const packs::Judgement& judgement);
    void forget();

    Game game() const { return gameOf(m_document.level()); }
    const std::optional<Difficulty>& difficulty() const { return m_difficulty; }
    const std::optional<advice::Advisor>& advisor() const { return m_advising.task(); }

    // A subclass with work of its own adds it to these, so that one bar shows and stops it all.
    virtual bool isRunning() const { return m_advising.isRunning(); }
    virtual bool isUnfinished() const { return m_advising.isUnfinished(); }
    /// Of the work that is unfinished.
    virtual int percentDone() const { return m_advising.percentDone(); }
    virtual void stop() { m_advising.stop(); }
    virtual void resume() { m_advising.resume(); }

    void suggest(advice::Aim aim);
    /// The level as a suggestion would leave it.
    Level levelWith(const advice::Suggestion& suggestion) const;
    void preview(const advice::Suggestion& suggestion);
    void dropPreview();
    void apply(const advice::Suggestion& suggestion);

signals:
    void changed();

protected:
    Document& m_document;

private:
    std::optional<packs::Judgement> m_judgement;
    std::optional<Difficulty> m_difficulty;
    BackgroundJob m_measuring;
    SteppedJob<advice::Advisor> m_advising{[this] { emit changed(); }};
    bool m_isPreviewing = false;
};

} // namespace puertas::editor
