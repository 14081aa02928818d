#include "support/browser.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QThread>
#include <QUrl>

namespace puertas::test {
namespace {

constexpr int browserPatience = 60'000;

} // namespace

bool Browser::isInstalled()
{
    return !PUERTAS_IS_CROSS_BUILT && !QStandardPaths::findExecutable("chromium").isEmpty();
}

Browser::Browser(const QString& language)
{
    // Chromium takes its pipe on descriptors 3 and 4. Its own sandbox cannot run as root, or in most
    // containers.
    m_process.start("sh", {"-c", R"(exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1)", "sh", "--headless",
                           "--no-sandbox", "--remote-debugging-pipe", "--disable-dev-shm-usage",
                           "--disable-background-networking", "--disable-component-update",
                           "--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server",
                           "--disable-features=IsolateSandboxedIframes,BackForwardCache",
                           "--accept-lang=" + language, "--user-data-dir=" + m_profile.path()});
    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    m_session =
        call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
    for (const QString domain : {"Runtime", "Page", "Log", "Network"})
        call(domain + ".enable");
    call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
    resize(phone);
}

Browser::~Browser()
{
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished(10'000))
        m_process.kill();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    QJsonObject request{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        request["sessionId"] = m_session;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    for (;;) {
        while (!m_received.contains('\0')) {
            if (!m_process.waitForReadyRead(browserPatience))
                qFatal("Chromium did not answer %s", qPrintable(method));
            m_received += m_process.readAll();
        }
        const qsizetype end = m_received.indexOf('\0');
        const QJsonObject message = QJsonDocument::fromJson(m_received.first(end)).object();
        m_received.remove(0, end + 1);
        if (message["id"] == m_calls)
            return message["result"].toObject();
        notice(message["method"].toString(), message["params"].toObject());
    }
}

void Browser::notice(const QString& event, const QJsonObject& details)
{
    const QString url = details["request"]["url"].toString();
    if (event == "Runtime.executionContextCreated")
        m_context = details["context"]["id"].toInt();
    else if (event == "Page.loadEventFired")
        ++m_loads;
    else if (event == "Runtime.exceptionThrown")
        m_troubles << details["exceptionDetails"]["exception"]["description"].toString();
    else if (event == "Log.entryAdded" && details["entry"]["level"] == "error")
        m_troubles << details["entry"]["text"].toString();
    else if (event == "Network.requestWillBeSent" &&
             !QStringList{"file", "data", "blob", "about"}.contains(url.section(':', 0, 0)))
        m_troubles << url;
}

QJsonValue Browser::evaluate(const QString& expression)
{
    const QJsonObject answer = call("Runtime.evaluate", {{"expression", expression},
                                                         {"contextId", m_context},
                                                         {"returnByValue", true},
                                                         {"awaitPromise", true}});
    if (answer.contains("exceptionDetails"))
        m_troubles << expression + ": " + answer["result"]["description"].toString();
    return answer["result"]["value"];
}

bool Browser::waitFor(const QString& condition)
{
    for (const QDeadlineTimer deadline(browserPatience / 2); !deadline.hasExpired(); QThread::msleep(10))
        if (evaluate(QString("Boolean(%1)").arg(condition)).toBool())
            return true;
    return false;
}

void Browser::resize(QSize size, bool hasTouch)
{
    call("Emulation.setDeviceMetricsOverride", {{"width", size.width()},
                                                {"height", size.height()},
                                                {"deviceScaleFactor", hasTouch ? 2 : 1},
                                                {"mobile", hasTouch}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", hasTouch}});
}

void Browser::addScript(const QString& script)
{
    call("Page.addScriptToEvaluateOnNewDocument", {{"source", script}});
}

void Browser::load(const QString& path, const QString& fragment)
{
    // By way of another page, or a new fragment would not load it again.
    for (const QString& url : {QString("about:blank"), QUrl::fromLocalFile(path).toString() + fragment}) {
        const int loads = m_loads;
        call("Page.navigate", {{"url", url}});
        for (const QDeadlineTimer deadline(browserPatience); m_loads == loads; QThread::msleep(5)) {
            call("Page.getNavigationHistory");
            if (deadline.hasExpired())
                qFatal("Chromium did not load %s", qPrintable(url));
        }
    }
}

void Browser::open(const QString& path, const QString& fragment)
{
    load(path, fragment);
    if (!waitFor("document.body.dataset.state"))
        qFatal("The page did not start: %s", qPrintable(m_troubles.join('\n')));
}

QString Browser::text(const QString& selector)
{
    return evaluate(QString("document.querySelector(\"%1\").innerText").arg(selector)).toString();
}

bool Browser::has(const QString& selector)
{
    return evaluate(QString("document.querySelector(\"%1\") !== null").arg(selector)).toBool();
}

void Browser::sendKey(const QString& type, const QString& code)
{
    const QHash<QString, int> actedOnByBrowser{{"Tab", 9}, {"Enter", 13}, {"Escape", 27}};
    const QString key = code == "Space" ? " " : code.startsWith("Key") ? code.right(1).toLower() : code;
    call("Input.dispatchKeyEvent", {{"type", type},
                                    {"code", code},
                                    {"key", key},
                                    {"text", code == "Enter" ? "\r" : ""},
                                    {"windowsVirtualKeyCode", actedOnByBrowser[code]}});
}

void Browser::hold(const QString& code)
{
    sendKey("keyDown", code);
}

void Browser::letGo(const QString& code)
{
    sendKey("keyUp", code);
}

void Browser::press(const QStringList& codes)
{
    for (const QString& code : codes) {
        hold(code);
        letGo(code);
    }
}

void Browser::touch(const QList<QPointF>& path)
{
    for (const QPointF& point : path)
        call("Input.dispatchTouchEvent",
             {{"type", &point == path.data() ? "touchStart" : "touchMove"},
              {"touchPoints", QJsonArray{QJsonObject{{"x", point.x()}, {"y", point.y()}}}}});
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
}

void Browser::tap(const QString& action)
{
    const QPointF middle = middleOf(QString("[data-do='%1']").arg(action));
    evaluate(
        "window.wasClicked = false, addEventListener('click', () => wasClicked = true, {capture: true, once: true})");
    touch({middle});
    if (!waitFor("wasClicked"))
        m_troubles << "A tap was lost on " + action;
}

void Browser::click(QPointF point)
{
    for (const char* type : {"mouseMoved", "mousePressed", "mouseReleased"})
        call("Input.dispatchMouseEvent",
             {{"type", type}, {"x", point.x()}, {"y", point.y()}, {"button", "left"}, {"clickCount", 1}});
}

QPointF Browser::middleOf(const QString& selector)
{
    const QString found = QString("document.querySelector(\"%1\")").arg(selector);
    if (!waitFor(QString("%1 && %1.offsetWidth").arg(found)))
        qFatal("The page shows no %s", qPrintable(selector));
    const QJsonValue box = evaluate(
        QString("%1.scrollIntoView({block: 'nearest'}), %1.getBoundingClientRect().toJSON()").arg(found));
    return {box["x"].toDouble() + box["width"].toDouble() / 2,
            box["y"].toDouble() + box["height"].toDouble() / 2};
}

} // namespace puertas::test
