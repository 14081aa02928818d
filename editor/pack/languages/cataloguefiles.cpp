#include "editor/pack/languages/cataloguefiles.h"

#include "model/core/tr.h"
#include "model/files/folders.h"
#include "model/packs/collection.h"
#include "resources/dialogs/savename.h"
#include "resources/language/packcatalogue.h"

#include <QFileDialog>

namespace puertas::editor {
namespace {

QString catalogueFilter()
{
    return Tr::tr("Traducciones de Qt Linguist") + " (*.ts)";
}

} // namespace

Result<QString> exportCatalogue(QWidget* parent, const Pack& pack, const QString& language)
{
    const QString name = packs::stemFor(pack.info.name) + '_' + packs::stemFor(language) + ".ts";
    const QString chosen =
        QFileDialog::getSaveFileName(parent, Tr::tr("Exportar para traducir"),
                                     createdPathOf(Folder::Levels) + '/' + name, catalogueFilter());
    const QString path = chosen.isEmpty() ? chosen : withSuffix(parent, chosen, {"ts"});
    if (path.isEmpty())
        return QString();
    if (const std::optional<Failure> failure = ts::save(path, catalogueOf(pack, language)))
        return *failure;
    //: %1 is the path of the file that was written.
    return Tr::tr("Se exportó a %1").arg(QDir::toNativeSeparators(path));
}

Result<QString> importCatalogue(QWidget* parent, Document& document, const QString& language)
{
    const QString path = QFileDialog::getOpenFileName(parent, Tr::tr("Importar una traducción"),
                                                      createdPathOf(Folder::Levels), catalogueFilter());
    if (path.isEmpty())
        return QString();
    const Result<ts::Catalogue> catalogue = ts::load(path);
    if (!catalogue)
        return catalogue.failure();
    Pack pack = document.as<Pack>();
    const Result<int> count = importTranslations(pack, *catalogue, language);
    if (const std::optional<Failure> failure = count ? exceededLimit(pack) : count.failure())
        return *failure;
    document.edit<Pack>([] { return Tr::tr("Importar una traducción"); },
                        [&](Pack& edited) { edited = pack; });
    //: %n counts a pack's translated texts that were read from a file.
    return Tr::tr("Se importó/importaron %n texto(s).", nullptr, *count);
}

} // namespace puertas::editor
