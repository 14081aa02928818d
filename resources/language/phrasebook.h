#pragma once

#include <QTranslator>

#include <array>

namespace puertas {

/// All the catalogues of one language: the user's own, ours, the plurals of the source language, and Qt's.
/// The one that is installed answers for any LanguageScope too.
class Phrasebook final : public QTranslator {
public:
    explicit Phrasebook(const QString& code);
    ~Phrasebook() override;

    /// Null if no catalogue has it. It leaves `%n` as it is.
    QString lookUp(const char* context, const char* source, const char* note, int count) const;

    QString translate(const char* context, const char* source, const char* note, int count) const override;
    bool isEmpty() const override { return false; }

private:
    QByteArray m_usersCatalogue; ///< A copy, so that the file can be overwritten while it is in use.
    std::array<QTranslator, 4> m_catalogues;
};

/// While it lives, `tr()` speaks another language on this thread alone.
class LanguageScope {
public:
    explicit LanguageScope(const QString& code);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

    const Phrasebook& phrasebook() const { return m_phrasebook; }

private:
    Phrasebook m_phrasebook;
    const Phrasebook* m_outer;
};

/// The codes of the catalogues that there are, built in or in the user's folder, sorted.
QStringList catalogueCodes();
QStringList usersCataloguePaths();

} // namespace puertas
