#pragma once

#include "resources/language/phrasebook.h"

#include <QFileSystemWatcher>
#include <QLocale>

#include <memory>

namespace puertas {

/// Installs translations: the built-in ones, and any in the user's folder, which win.
class Languages : public QObject {
    Q_OBJECT

public:
    /// The system's locale tells which languages the person reads, and their region.
    explicit Languages(const QLocale& system = QLocale::system()) : m_system(system) {}

    /// Codes such as `es` and `pt_BR`, sorted.
    static QStringList available();
    /// The available language that a code means, however it is spelt: `pt-br`, `es_AR`.
    static std::optional<QString> match(const QString& code);
    /// A language's name in that language.
    static QString nativeName(const QString& code);

    /// That of a language in a region, or in its usual one where it is not spoken there. Counts and keys are
    /// written with 0 to 9, so a region with those digits is preferred.
    static QLocale localeOf(const QString& code, QLocale::Territory territory = QLocale::AnyTerritory);

    /// The best match for the system's languages, or English.
    QString ofSystem() const;
    const QString& current() const { return m_current; }
    const Phrasebook& phrasebook() const { return *m_phrasebook; }
    /// Changes every text on screen at once.
    void use(const QString& code);
    /// Likewise, as the user's own choice.
    void pick(const QString& code);
    /// From now on, reloads the current language whenever the user's folder changes.
    void watchUserFolder();

signals:
    /// The user picked a language, as opposed to its being set at start-up or reloaded.
    void picked(const QString& code);

private:
    QStringList systemLanguages() const;

    QLocale m_system;
    QString m_current;
    std::unique_ptr<Phrasebook> m_phrasebook;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
};

} // namespace puertas
