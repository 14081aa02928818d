#include "resources/translating/translatormode.h"

#include "resources/dialogs/notice.h"
#include "resources/language/languages.h"
#include "resources/language/wording.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace puertas {
namespace {

/// No one signal says that a window's text has changed, so it is read again this often.
constexpr std::chrono::milliseconds markingInterval(400);
constexpr std::size_t mostDescribed = 5;

FlawMarks* marksOn(const QWidget& window)
{
    return window.findChild<FlawMarks*>(QString(), Qt::FindDirectChildrenOnly);
}

} // namespace

bool TranslatorMode::isOn(const Languages& languages)
{
    return languages.findChild<TranslatorMode*>() != nullptr;
}

void TranslatorMode::toggle(Languages& languages, QWidget& window)
{
    if (isOn(languages)) {
        delete languages.findChild<TranslatorMode*>();
        return;
    }
    new TranslatorMode(languages);
    showNotice(&window, tr("Apuntá a cualquier texto para saber qué mensaje es."),
               QString("?  %1\n»  %2\n%  %3")
                   .arg(nameOf(Flaw::Kind::Untranslated), nameOf(Flaw::Kind::CutOff),
                        nameOf(Flaw::Kind::BrokenPlaceholder)),
               QMessageBox::Information);
}

TranslatorMode::TranslatorMode(Languages& languages) : QObject(&languages), m_languages(languages)
{
    connect(&Wording::instance(), &Wording::changed, this, [this] { m_finder.reset(); });
    m_marking.callOnTimeout(this, &TranslatorMode::markWindows);
    m_marking.start(markingInterval);
    qApp->installEventFilter(this);
}

TranslatorMode::~TranslatorMode()
{
    for (const QWidget* window : QApplication::topLevelWidgets())
        delete marksOn(*window);
}

MessageFinder& TranslatorMode::finder()
{
    return m_finder ? *m_finder : m_finder.emplace(m_languages);
}

void TranslatorMode::markWindows()
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (!window->isVisible() || window->windowType() == Qt::ToolTip)
            continue;
        FlawMarks* marks = marksOn(*window);
        (marks ? marks : new FlawMarks(*window))->mark(flawsIn(*window, finder()));
    }
}

QString TranslatorMode::describe(const MessageFinder::Found& found) const
{
    const ts::Message& message = *found.message;
    QStringList lines{catalogueName(found.part, m_languages.current()) + ".ts › " + message.context,
                      u'«' + message.source + u'»', message.disambiguation, message.developerComment};
    if (found.state != Phrasebook::State::Translated)
        lines << nameOf(found.state == Phrasebook::State::Broken ? Flaw::Kind::BrokenPlaceholder
                                                                 : Flaw::Kind::Untranslated);
    lines.removeAll(QString());
    return lines.join('\n');
}

/// Where there is no text, as on a tool's button, it is that of the widget's own tip.
QString TranslatorMode::describeTextAt(const QWidget& widget, QPoint point)
{
    QString text = QTextDocumentFragment::fromHtml(widget.toolTip()).toPlainText();
    for (const ShownText& shown : textsIn(*widget.window()))
        if (shown.area.contains(widget.mapTo(widget.window(), point)))
            text = shown.text;
    QStringList descriptions;
    for (const MessageFinder::Found& found : finder().read(text).found)
        descriptions << describe(found);
    descriptions.removeDuplicates();
    return descriptions.mid(0, mostDescribed).join("\n\n");
}

bool TranslatorMode::eventFilter(QObject* watched, QEvent* event)
{
    auto* widget = event->type() == QEvent::ToolTip ? qobject_cast<QWidget*>(watched) : nullptr;
    if (!widget)
        return false;
    const auto* help = static_cast<const QHelpEvent*>(event);
    const QString description = describeTextAt(*widget, help->pos());
    if (!description.isEmpty())
        QToolTip::showText(help->globalPos(), plainTip(description), widget,
                           {help->pos() - QPoint(8, 8), QSize(16, 16)});
    return !description.isEmpty();
}

FlawMarks::FlawMarks(QWidget& window) : QWidget(&window)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    show();
}

void FlawMarks::mark(std::vector<Flaw> flaws)
{
    setGeometry(parentWidget()->rect());
    raise();
    if (std::exchange(m_flaws, std::move(flaws)) != m_flaws)
        update();
}

void FlawMarks::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintFlaws(painter, m_flaws);
}

} // namespace puertas
