#include "app/window/settings/keyspage.h"

#include "app/devices/input/padkeys.h"
#include "app/session/gamemodule.h"
#include "model/core/tr.h"
#include "resources/keyboard/physicalkey.h"
#include "resources/speech/announce.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace puertas {
namespace {

enum KeysColumn { ActionColumn, FirstKeyColumn, SecondKeyColumn, PadColumn };

} // namespace

KeysPage::KeysPage(Bindings& bindings, PadBindings& padBindings)
    : m_bindings(bindings), m_padBindings(padBindings), m_table(new QTreeWidget), m_message(new QLabel)
{
    m_table->setColumnCount(PadColumn + 1);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setRootIsDecorated(false);
    m_table->setItemsExpandable(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->setStyleSheet("QTreeView::item { padding: 2px 14px 2px 0; }");
    m_table->installEventFilter(this);
    m_message->setObjectName("keysMessage");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    fill();
    connect(m_table, &QTreeWidget::itemClicked, this, &KeysPage::capture);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &KeysPage::announceCell);

    auto* restore = new QPushButton;
    restore->setObjectName("restoreKeys");
    restore->setAutoDefault(false);
    bindText(restore, &QPushButton::setText, [] { return tr("&Restaurar las teclas"); });
    connect(restore, &QPushButton::clicked, this, [this] {
        m_padBindings.restoreDefaults();
        m_bindings.restoreDefaults();
    });

    setLayout(column({m_table, row({{m_message, 1}, restore})}));
    layout()->setContentsMargins(9, 9, 9, 9);
    bindText(this, [this] { write(); });
}

void KeysPage::fill()
{
    QTreeWidgetItem* group = nullptr;
    for (const ControlInfo& info : allControls()) {
        const QVariant game = info.game ? QVariant(int(*info.game)) : QVariant();
        if (!group || group->data(ActionColumn, Qt::UserRole) != game) {
            group = new QTreeWidgetItem(m_table);
            group->setData(ActionColumn, Qt::UserRole, game);
            group->setForeground(ActionColumn, nightTheme.accent);
        }
        (new QTreeWidgetItem(group))->setData(ActionColumn, Qt::UserRole, int(info.control));
    }
    m_table->expandAll();
}

void KeysPage::write()
{
    m_capturing.reset();
    //: All: a column's heading: an action, its key, its second key, and its button on a pad.
    m_table->setHeaderLabels({tr("Acción"), tr("Tecla"), tr("Alternativa"), tr("Joystick")});
    m_table->setAccessibleName(tr("Teclas de cada acción"));
    m_message->setText(
        tr("Hacé clic en una tecla, o elegila y tocá Enter, para cambiarla. Supr borra una alternativa.") +
        ' ' + tr("Los botones del joystick se cambian igual."));
    m_table->setAccessibleDescription(m_message->text());
    for (QTreeWidgetItemIterator at(m_table); *at; ++at) {
        QTreeWidgetItem& item = **at;
        const QVariant id = item.data(ActionColumn, Qt::UserRole);
        if (!item.parent()) {
            item.setText(ActionColumn,
                         id.isValid() ? moduleOf(Game(id.toInt())).title() : tr("Todos los juegos"));
            continue;
        }
        const ControlInfo& info = infoOf(Control(id.toInt()));
        const KeyPair keys = m_bindings.keysOf(info.control);
        QStringList buttons;
        for (const PadButton button : m_padBindings.buttonsOf(info.control))
            buttons << displayName(button);
        item.setText(ActionColumn, info.name());
        item.setText(FirstKeyColumn, keyLabel(keys[0]));
        item.setText(SecondKeyColumn, keys[1] == noKey ? "–" : keyLabel(keys[1]));
        item.setText(PadColumn, buttons.join(", "));
    }
}

std::optional<KeysPage::Slot> KeysPage::currentSlot() const
{
    const QTreeWidgetItem* item = m_table->currentItem();
    if (!item || !item->parent())
        return std::nullopt;
    return Slot{Control(item->data(ActionColumn, Qt::UserRole).toInt()),
                std::max<int>(m_table->currentColumn(), FirstKeyColumn)};
}

void KeysPage::capture()
{
    write();
    m_capturing = currentSlot();
    if (!m_capturing)
        return;
    m_table->currentItem()->setText(m_capturing->column, "…");
    //: All: %1 is the action whose key or button is being changed, such as "Undo".
    tell((m_capturing->column == PadColumn
              ? tr("Tocá el botón nuevo del joystick para «%1», o Esc para dejarlo como está.")
              : tr("Tocá la tecla nueva para «%1», o Esc para dejarla como está."))
             .arg(infoOf(m_capturing->control).name()));
}

void KeysPage::announceCell()
{
    const QTreeWidgetItem* item = m_table->currentItem();
    if (const std::optional<Slot> slot = currentSlot())
        announce(*this,
                 verbatim(QStringList{item->text(ActionColumn), m_table->headerItem()->text(slot->column),
                                      item->text(slot->column)}
                              .join(", ")));
    else if (item)
        announce(*this, verbatim(item->text(ActionColumn)));
}

void KeysPage::tell(const QString& message)
{
    m_message->setText(message);
    announce(*this, verbatim(message));
}

void KeysPage::bind(Slot slot, Qt::Key key)
{
    if (slot.column == PadColumn)
        return;
    // After a refusal it goes on waiting for a key.
    if (const auto refusal = m_bindings.bind(slot.control, slot.column - FirstKeyColumn, key))
        return tell(refusal->message);
    write();
    announceCell();
}

void KeysPage::bind(Control control, PadButton button)
{
    const PadButton former = m_padBindings.buttonsOf(control).front();
    m_padBindings.bind(control, button);
    write();
    if (button != former)
        //: %1 and %2 are the names of two gamepad buttons.
        tell(tr("%1 y %2 intercambiaron lo que hacen.").arg(displayName(button), displayName(former)));
}

bool KeysPage::takeKey(Qt::Key key)
{
    if (m_capturing && key == Qt::Key_Escape)
        write();
    else if (m_capturing)
        bind(*m_capturing, key);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        capture();
    else if (key == Qt::Key_Delete && currentSlot())
        bind(*currentSlot(), noKey);
    else
        return false;
    return true;
}

bool KeysPage::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusOut && m_capturing)
        write();
    if (event->type() == PadEvent::kind && m_capturing) {
        // A pad has no key to give, so any button calls that off.
        m_capturing->column == PadColumn ? bind(m_capturing->control, static_cast<PadEvent*>(event)->button)
                                         : write();
        event->accept();
        return true;
    }
    return event->type() == QEvent::KeyPress && takeKey(physicalKey(*static_cast<QKeyEvent*>(event)));
}

} // namespace puertas
