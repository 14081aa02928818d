#include "resources/dialogs/longcode.h"

#include "model/files/content.h"
#include "model/files/sharecode.h"
#include "model/packs/collection.h"
#include "resources/dialogs/savename.h"

#include <QDir>
#include <QFileDialog>

namespace puertas {

QString longCodeText(const QString& code)
{
    //: %1 is the share code's length, and %2 a chat's usual limit, both in characters.
    return Tr::
        tr("Código copiado, pero tiene %1 caracteres, y un chat puede cortar los mensajes de más de %2. Mejor mandá un archivo.")
            .arg(code.size())
            .arg(files::longestChatMessage);
}

Result<QString> saveToSend(QWidget* parent, const QString& code, const QString& name)
{
    const Result<files::Reading> reading = files::read(code);
    const Result<Work> work = reading ? reading->work() : reading.failure();
    // Only the code itself holds both a level and a run.
    const bool isPlain = work && reading->runs.empty();
    const QString suffix = isPlain ? files::suffixOfWork(*work) : "txt";
    const QString proposed =
        QDir::home().filePath(packs::stemFor(work ? infoOfWork(*work).name : name) + '.' + suffix);

    const QString chosen = QFileDialog::getSaveFileName(parent, Tr::tr("Guardar un archivo para mandar"),
                                                        proposed, "*." + suffix);
    const QString path = chosen.isEmpty() ? chosen : withSuffix(parent, chosen, {suffix});
    if (path.isEmpty())
        return QString();
    if (const auto failure =
            files::saveReadable(path, isPlain ? files::serializeWork(*work) : code.toLatin1() + '\n'))
        return *failure;
    //: Tells the user what to do next. %1 is the path of the file that was just saved.
    return Tr::tr("Mandá el archivo %1").arg(QDir::toNativeSeparators(path));
}

} // namespace puertas
