#pragma once

#include "app/session/session.h"
#include "app/storage/diary.h"

#include <QElapsedTimer>

namespace puertas {

/// Follows a game at a campaign's level, and keeps its page of the diary.
///
/// A try counts from its first move. Time is that between moves, less any long pause. A try that is neither
/// won nor lost when the next begins was given up where it stood.
class Diarist : public QObject {
    Q_OBJECT

public:
    /// Null for a game that says nothing of its level as designed: a trial, a ghost's, or someone else's
    /// moves.
    static std::unique_ptr<Diarist> following(const Session& session, Diary& diary);

    Diarist(const Session& session, Diary& diary);
    ~Diarist() override { flush(); }

    void flush();

private:
    void noteProgress();
    void noteMove();
    void noteEnding(const Ending& ending);

    const Session& m_session;
    Diary& m_diary;
    QString m_key;
    Diary::Page m_page;
    Help m_counted;
    QElapsedTimer m_sinceMove;
    qint64 m_milliseconds = 0;
    bool m_hasBegun;
    bool m_isOver = false;
    bool m_wasWon = false; ///< It may yet be undone, for a better win.
    bool m_isChanged = false;
};

} // namespace puertas
