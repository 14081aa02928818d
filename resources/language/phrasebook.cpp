#include "resources/language/phrasebook.h"

#include "model/files/disk.h"
#include "model/files/folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace puertas {
namespace {

const QString builtInCatalogues = ":/translations";
const QString cataloguePrefix = "puertas_";

thread_local const Phrasebook* phrasebookInScope = nullptr;

QStringList cataloguesIn(const QString& folder)
{
    return QDir(folder).entryList({cataloguePrefix + "*.qm"}, QDir::Files);
}

} // namespace

Phrasebook::Phrasebook(const QString& code)
{
    // One that fails to load is empty, and the later ones show through.
    const QString catalogue = '/' + cataloguePrefix + code + ".qm";
    auto& [users, ours, plurals, qts] = m_catalogues;
    if (const auto bytes = files::readBytes(pathOf(Folder::Translations) + catalogue)) {
        m_usersCatalogue = *bytes;
        std::ignore = users.load(reinterpret_cast<const uchar*>(m_usersCatalogue.constData()),
                                 int(m_usersCatalogue.size()));
    }
    std::ignore = ours.load(builtInCatalogues + catalogue);
    std::ignore = plurals.load(cataloguePrefix + "es", builtInCatalogues);
    std::ignore = qts.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

Phrasebook::~Phrasebook()
{
    if (QCoreApplication::instance())
        QCoreApplication::removeTranslator(
            this); // Before its catalogues go, since other threads may be asking.
}

QString Phrasebook::lookUp(const char* context, const char* source, const char* note, int count) const
{
    for (const QTranslator& catalogue : m_catalogues)
        if (QString found = catalogue.translate(context, source, note, count); !found.isNull())
            return found;
    return {};
}

QString Phrasebook::translate(const char* context, const char* source, const char* note, int count) const
{
    return (phrasebookInScope ? phrasebookInScope : this)->lookUp(context, source, note, count);
}

LanguageScope::LanguageScope(const QString& code)
    : m_phrasebook(code), m_outer(std::exchange(phrasebookInScope, &m_phrasebook))
{
}

LanguageScope::~LanguageScope()
{
    phrasebookInScope = m_outer;
}

QStringList catalogueCodes()
{
    QStringList codes;
    for (const QString& name : cataloguesIn(builtInCatalogues) + cataloguesIn(pathOf(Folder::Translations)))
        codes << QFileInfo(name).completeBaseName().sliced(cataloguePrefix.size());
    codes.sort();
    codes.removeDuplicates();
    return codes;
}

QStringList usersCataloguePaths()
{
    QStringList paths = cataloguesIn(pathOf(Folder::Translations));
    for (QString& path : paths)
        path.prepend(pathOf(Folder::Translations) + '/');
    return paths;
}

} // namespace puertas
