#include "editor/window/questions.h"

#include "model/core/tr.h"

namespace puertas::editor {

namespace {

StandardAnswer askInPlainText(QWidget* parent, const QString& caption, const QString& question,
                              QMessageBox::StandardButtons answers, StandardAnswer safest)
{
    QMessageBox box(QMessageBox::Warning, caption, question, answers, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(safest);
    return StandardAnswer(box.exec());
}

} // namespace

StandardAnswer askWhetherToSave(QWidget* parent, const QString& title)
{
    return askInPlainText(parent, Tr::tr("Cambios sin guardar"),
                          //: %1 is the name of a level or a pack, or of its file.
                          Tr::tr("¿Querés guardar los cambios de «%1»?").arg(title),
                          QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
}

bool askWhetherToOverwrite(QWidget* parent, const QString& title)
{
    //: %1 is the name of the level or pack being saved, or of its file.
    const QString warning =
        Tr::tr("Otro programa cambió el archivo de «%1». Si guardás, esos cambios se pierden.");
    return askInPlainText(parent, Tr::tr("El archivo cambió"), warning.arg(title),
                          QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Save;
}

} // namespace puertas::editor
