#include "resources/language/languages.h"

#include "model/files/folders.h"
#include "model/packs/campaign.h"
#include "resources/language/dates.h"
#include "resources/language/wording.h"

#include <QGuiApplication>
#include <QLocale>

namespace puertas {

QStringList Languages::available()
{
    return catalogueCodes();
}

std::optional<QString> Languages::match(const QString& code)
{
    const QStringList codes = cataloguesLike(code);
    return codes.isEmpty() ? std::nullopt : std::optional(codes.first());
}

QStringList Languages::systemLanguages() const
{
    return m_system.language() == QLocale::C ? QStringList() : m_system.uiLanguages();
}

QString Languages::ofSystem() const
{
    for (const QString& code : systemLanguages())
        if (const auto known = match(code))
            return *known;
    // The C locale states no preference, so it gets the program's own language.
    return systemLanguages().isEmpty() ? sourceLanguage : "en";
}

QLocale Languages::localeOf(const QString& code, QLocale::Territory territory)
{
    const QLocale usual(code);
    const QLocale regional(usual.language(), usual.script(), territory);
    const QList<QLocale> regions =
        QList{regional.territory() == territory ? regional : usual} +
        QLocale::matchingLocales(usual.language(), usual.script(), QLocale::AnyTerritory);
    const auto found = std::ranges::find(regions, "0", &QLocale::zeroDigit);
    return found == regions.end() ? usual : *found;
}

QString Languages::nativeName(const QString& code)
{
    // Qt's names for these bring a country along, which the translations do not favour.
    static const QHash<QString, QString> names{{"es", "Español"}, {"en", "English"}, {"zh_CN", "简体中文"}};
    if (names.contains(code))
        return names[code];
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
    QLocale::setDefault(localeOf(code, m_system.territory()));
    dates::setRegion(m_system);
    // A pack may have the system's language where the program only stands in for it.
    Campaign::setPlayersLanguage(code == ofSystem() ? systemLanguages().value(0, code) : code);
    m_phrasebook = std::make_unique<Phrasebook>(fallbacksOf(code, systemLanguages()));
    QCoreApplication::installTranslator(m_phrasebook.get());
    // Left to itself, Qt mirrors only the languages that it has its own catalogue for.
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        QGuiApplication::setLayoutDirection(QLocale().textDirection());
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
        for (const QString& path : usersCataloguePaths())
            m_watcher->addPath(path);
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
