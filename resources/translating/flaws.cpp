#include "resources/translating/flaws.h"

#include "model/core/tr.h"

#include <QLabel>
#include <QMenuBar>
#include <QPainter>
#include <QPainterPath>
#include <QTabBar>
#include <QToolButton>

namespace puertas {
namespace {

/// Keys, each with the text of what it does.
using KeyUses = QList<std::pair<QKeySequence, QString>>;

void addMnemonic(KeyUses& uses, const QString& text)
{
    uses.append({QKeySequence::mnemonic(text), text});
}

QStringList clashesAmong(const KeyUses& uses)
{
    QStringList clashes;
    QMap<QKeySequence, QString> owners;
    for (const auto& [key, text] : uses) {
        if (!key.isEmpty() && owners.contains(key))
            //: %1 is a key or a shortcut, and %2 and %3 are the captions that share it.
            clashes << Tr::tr("%1 sirve para «%2» y también para «%3».")
                           .arg(key.toString(QKeySequence::NativeText), owners[key], text);
        owners[key] = text;
    }
    return clashes;
}

KeyUses keysOfWindow(const QWidget& window)
{
    KeyUses uses;
    for (const QWidget* widget : widgetsShownIn(window)) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->buddy())
            addMnemonic(uses, label->text());
        else if (button && !qobject_cast<const QToolButton*>(widget))
            addMnemonic(uses, button->text());
        else if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
            for (int i = 0; i < tabs->count(); ++i)
                addMnemonic(uses, tabs->tabText(i));
        else if (qobject_cast<const QMenuBar*>(widget))
            for (const QAction* title : widget->actions())
                addMnemonic(uses, title->text());
    }
    const auto isLive = [](const QAction* action) {
        const auto* owner = qobject_cast<const QWidget*>(action->parent());
        return action->isEnabled() && action->isVisible() &&
               (!owner || owner->isVisible() || qobject_cast<const QMenu*>(owner));
    };
    for (const QAction* action : window.findChildren<QAction*>())
        if (isLive(action) && action->shortcutContext() == Qt::WindowShortcut)
            for (const QKeySequence& key : action->shortcuts())
                uses.append({key, action->text()});
    return uses;
}

} // namespace

QString nameOf(Flaw::Kind kind)
{
    switch (kind) {
    case Flaw::Kind::Untranslated: return Tr::tr("Sin traducir");
    case Flaw::Kind::CutOff: return Tr::tr("No entra en su lugar");
    case Flaw::Kind::BrokenPlaceholder: break;
    }
    //: A placeholder is a mark, such as a percent sign and a digit, that the program fills in.
    return Tr::tr("Le falta o le sobra un marcador");
}

std::vector<Flaw> flawsIn(QWidget& window, MessageFinder& finder)
{
    std::vector<Flaw> flaws;
    for (const ShownText& shown : textsIn(window)) {
        const MessageFinder::Reading& reading = finder.read(shown.text);
        // Whether a text fits is not the translator's business until it is theirs.
        if (reading.state == Phrasebook::State::Broken)
            flaws.push_back({Flaw::Kind::BrokenPlaceholder, shown});
        else if (reading.state == Phrasebook::State::Missing)
            flaws.push_back({Flaw::Kind::Untranslated, shown});
        else if (reading.isElided || (shown.isCutOff && !reading.found.empty()))
            flaws.push_back({Flaw::Kind::CutOff, shown});
    }
    return flaws;
}

void paintFlaws(QPainter& painter, const std::vector<Flaw>& flaws)
{
    struct Look {
        QColor colour;
        Qt::PenStyle line;
        QString sign;
    };
    static const std::array<Look, 3> looks{
        {{0xffc400, Qt::DashLine, "?"}, {0x22d3ee, Qt::DotLine, "»"}, {0xff5470, Qt::SolidLine, "%"}}};
    constexpr int badgeRadius = 8;
    QFont font = painter.font();
    font.setPixelSize(13);
    font.setBold(true);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Flaw& flaw : flaws) {
        const Look& look = looks[std::size_t(flaw.kind)];
        const QRect frame = flaw.shown.area.adjusted(-3, 0, 3, 0);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(look.colour, 2, look.line));
        painter.drawRect(frame);

        const QPoint badge(std::min(frame.right() + badgeRadius / 2, painter.window().right() - badgeRadius),
                           std::max(frame.top(), badgeRadius));
        painter.setBrush(look.colour);
        painter.setPen(Qt::black);
        painter.drawEllipse(badge, badgeRadius, badgeRadius);
        QPainterPath sign; // As an outline, which textsIn() does not take for a text.
        sign.addText({}, font, look.sign);
        painter.fillPath(sign.translated(badge - sign.boundingRect().center()), Qt::black);
    }
}

QStringList keyClashesIn(const QWidget& window)
{
    QStringList clashes = clashesAmong(keysOfWindow(window));
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        KeyUses uses;
        for (const QAction* action : menu->actions())
            if (action->isVisible())
                addMnemonic(uses, action->text());
        clashes << clashesAmong(uses);
    }
    return clashes;
}

} // namespace puertas
