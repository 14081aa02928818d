#include "resources/language/languages.h"

#include "model/files/disk.h"
#include "model/files/folders.h"
#include "model/packs/campaign.h"
#include "resources/language/wording.h"

#include <QDir>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace puertas {
namespace {

const QString builtInCatalogues = ":/translations";
const QString cataloguePrefix = "puertas_";

QFileInfoList cataloguesIn(const QString& folder)
{
    return QDir(folder).entryInfoList({cataloguePrefix + "*.qm"}, QDir::Files);
}

} // namespace

QStringList Languages::available()
{
    QStringList codes;
    for (const QFileInfo& file : cataloguesIn(builtInCatalogues) + cataloguesIn(pathOf(Folder::Translations)))
        codes << file.completeBaseName().sliced(cataloguePrefix.size());
    codes.sort();
    codes.removeDuplicates();
    return codes;
}

std::optional<QString> Languages::match(const QString& code)
{
    const QString wanted = QString(code).replace('-', '_');
    const QStringList codes = available();
    for (const QString& known : codes)
        if (known.compare(wanted, Qt::CaseInsensitive) == 0)
            return known;
    for (const QString& known : codes)
        if (known.section('_', 0, 0).compare(wanted.section('_', 0, 0), Qt::CaseInsensitive) == 0)
            return known;
    return std::nullopt;
}

QString Languages::ofSystem()
{
    // The C locale states no preference, so it gets the program's own language.
    if (QLocale::system().language() == QLocale::C)
        return "es";
    for (const QString& code : QLocale::system().uiLanguages())
        if (const auto known = match(code))
            return *known;
    return "en";
}

QString Languages::nativeName(const QString& code)
{
    // Qt's names for these two bring a country along, which the translations do not favour.
    if (code == "es")
        return "Español";
    if (code == "en")
        return "English";
    const QLocale locale(code);
    if (locale.language() == QLocale::C)
        return code;
    QString name = locale.nativeLanguageName();
    name.replace(0, 1, name.left(1).toUpper());
    return code.contains('_') ? name + " (" + locale.nativeTerritoryName() + ')' : name;
}

void Languages::use(const QString& code)
{
    m_current = code;
    QLocale::setDefault(QLocale(code));
    // A pack may have the system's language where the program only stands in for it.
    const bool isStandIn = code == ofSystem() && QLocale::system().language() != QLocale::C;
    Campaign::setPlayersLanguage(isStandIn ? QLocale::system().uiLanguages().value(0, code) : code);
    m_translators.clear();
    const auto add = [this]() -> QTranslator& {
        return *m_translators.emplace_back(std::make_unique<QTranslator>());
    };

    // Later translators are asked first. One that fails to load is empty, and the earlier ones show through.
    const QString catalogue = '/' + cataloguePrefix + code + ".qm";
    std::ignore = add().load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    std::ignore =
        add().load(cataloguePrefix + "es", builtInCatalogues); // The plurals of the source language.
    std::ignore = add().load(builtInCatalogues + catalogue);
    if (const auto bytes = files::readBytes(pathOf(Folder::Translations) + catalogue)) {
        m_usersCatalogue = *bytes;
        std::ignore = add().load(reinterpret_cast<const uchar*>(m_usersCatalogue.constData()),
                                 int(m_usersCatalogue.size()));
    }
    for (const auto& translator : m_translators)
        QCoreApplication::installTranslator(translator.get());
    // Left to itself, Qt mirrors only the languages that it has its own catalogue for.
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        QGuiApplication::setLayoutDirection(
            QLocale().textDirection() == Qt::RightToLeft ? Qt::RightToLeft : Qt::LayoutDirectionAuto);
    emit Wording::instance().changed();
}

void Languages::pick(const QString& code)
{
    use(code);
    emit picked(code);
}

void Languages::watchUserFolder()
{
    m_watcher = std::make_unique<QFileSystemWatcher>(QStringList{createdPathOf(Folder::Translations)});
    const auto watchFiles = [this] {
        for (const QFileInfo& file : cataloguesIn(pathOf(Folder::Translations)))
            m_watcher->addPath(file.filePath());
    };
    watchFiles();
    for (const auto signal : {&QFileSystemWatcher::directoryChanged, &QFileSystemWatcher::fileChanged}) {
        connect(m_watcher.get(), signal, this, [this, watchFiles] {
            watchFiles();
            use(QString(m_current));
        });
    }
}

} // namespace puertas
