#pragma once

#include <QSettings>

namespace puertas {

/// Makes every `QSettings()` keep its values in a JSON file that survives a full disk, which Qt's own
/// format does not. A damaged file is set aside, and one of a newer version is neither read nor written.
/// Returns what the user should be told about that. Given a folder, it leaves the user's own settings alone.
QStringList openSettings(const QString& folder = {});

/// Writes settings, and says so when it cannot. What it could not write still holds until the program ends.
class SettingsWriter : public QObject {
    Q_OBJECT

public:
    static SettingsWriter& instance();

    /// An invalid value removes the key, or the group of that name.
    void store(const QString& key, const QVariant& value);

signals:
    /// Once, until a write succeeds again.
    void failed(const QString& message);

private:
    friend QStringList openSettings(const QString& folder);

    std::unique_ptr<QSettings> m_unwritten; ///< Qt forgets pending values once nothing refers to their file.
};

} // namespace puertas
