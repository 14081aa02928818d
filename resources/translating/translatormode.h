#pragma once

#include "resources/translating/flaws.h"

#include <QTimer>

namespace puertas {

/// While one lives, every window has its flaws marked, and a pointer that rests on a text is told which
/// messages it is made of.
class TranslatorMode : public QObject {
    Q_OBJECT

public:
    static bool isOn(const Languages& languages);
    /// Turning it on says, over that window, what the marks mean.
    static void toggle(Languages& languages, QWidget& window);

    ~TranslatorMode() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit TranslatorMode(Languages& languages);

    MessageFinder& finder();
    void markWindows();
    QString describe(const MessageFinder::Found& found) const;
    QString describeTextAt(const QWidget& widget, QPoint point);

    const Languages& m_languages;
    std::optional<MessageFinder> m_finder;
    QTimer m_marking;
};

/// Lies over a window, and lets the mouse through.
class FlawMarks : public QWidget {
    Q_OBJECT

public:
    explicit FlawMarks(QWidget& window);

    const std::vector<Flaw>& flaws() const { return m_flaws; }
    void mark(std::vector<Flaw> flaws);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Flaw> m_flaws;
};

} // namespace puertas
