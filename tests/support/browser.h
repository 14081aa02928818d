#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QPointF>
#include <QProcess>
#include <QSize>
#include <QTemporaryDir>

namespace puertas::test {

/// A headless Chromium with a new profile, worked as a person would through its DevTools pipe. It can resolve
/// no host, so pages come from the disk.
class Browser {
public:
    static constexpr QSize phone{360, 640};

    static bool isInstalled();

    explicit Browser(const QString& language = "es");
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    /// Ends the test run if the browser does not answer.
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    /// In the document that was loaded last, which is a frame's if the page has one.
    QJsonValue evaluate(const QString& expression);
    bool waitFor(const QString& condition);

    void resize(QSize size, bool hasTouch = true);
    /// It runs in each page from now on, before the page's own.
    void addScript(const QString& script);
    void load(const QString& path, const QString& fragment = {});
    /// Likewise, and waits until the game is up.
    void open(const QString& path, const QString& fragment = {});

    QString state() { return evaluate("document.body.dataset.state").toString(); }
    /// What can be seen of the first element that a selector finds.
    QString text(const QString& selector = "body");
    bool has(const QString& selector);

    // Keys go by their `KeyboardEvent.code`.
    void hold(const QString& code);
    void letGo(const QString& code);
    void press(const QStringList& codes);
    void type(const QString& text) { call("Input.insertText", {{"text", text}}); }

    void touch(const QList<QPointF>& path);
    void click(QPointF point);
    /// It is brought into view.
    QPointF middleOf(const QString& selector);
    /// The button that does that.
    void tap(const QString& action);

    /// Every exception, console error and request for anything but a file so far.
    const QStringList& troubles() const { return m_troubles; }

private:
    void sendKey(const QString& type, const QString& code);
    void notice(const QString& event, const QJsonObject& details);

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_received;
    QString m_session;
    int m_calls = 0;
    int m_context = 0;
    int m_loads = 0;
    QStringList m_troubles;
};

} // namespace puertas::test
