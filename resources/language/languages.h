#pragma once

#include "resources/language/phrasebook.h"

#include <QFileSystemWatcher>

#include <memory>

namespace puertas {

/// Installs translations: the built-in ones, and any `puertas_CODE.qm` in the user's folder, which win.
class Languages : public QObject {
    Q_OBJECT

public:
    /// Codes such as `es` and `pt_BR`, sorted.
    static QStringList available();
    /// The available language that a code means, however it is spelt: `pt-br`, `es_AR`.
    static std::optional<QString> match(const QString& code);
    /// The best match for the system's languages, or English.
    static QString ofSystem();
    /// A language's name in that language.
    static QString nativeName(const QString& code);

    const QString& current() const { return m_current; }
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
    QString m_current;
    std::unique_ptr<Phrasebook> m_phrasebook;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
};

} // namespace puertas
