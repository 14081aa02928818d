#include "resources/dialogs/notice.h"

#include <QGuiApplication>

namespace puertas {

void showNotice(QWidget* window, const QString& headline, const QString& details, QMessageBox::Icon icon)
{
    auto* box = new QMessageBox(icon, QGuiApplication::applicationDisplayName(), headline + "\n\n" + details,
                                QMessageBox::Ok, window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace puertas
