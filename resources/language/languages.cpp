#include "resources/language/languages.h"

#include "model/files/folders.h"
#include "model/packs/campaign.h"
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
    m_phrasebook = std::make_unique<Phrasebook>(code);
    QCoreApplication::installTranslator(m_phrasebook.get());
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
