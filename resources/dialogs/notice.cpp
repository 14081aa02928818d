#include "resources/dialogs/notice.h"

#include <QGuiApplication>
#include <QMessageBox>

namespace puertas {

void showNotice(QWidget* window, const QString& headline, const QString& details)
{
    auto* box = new QMessageBox(QMessageBox::Warning, QGuiApplication::applicationDisplayName(),
                                headline + "\n\n" + details, QMessageBox::Ok, window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace puertas
