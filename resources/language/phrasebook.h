#pragma once

#include "resources/language/messages.h"
#include "resources/language/qmfile.h"

#include <list>

namespace puertas {

/// The catalogues of some languages, in the order in which they are asked: of each the user's own, and then
/// ours. The one that is installed answers for any LanguageScope too.
class Phrasebook final : public QTranslator {
public:
    enum class State { Translated, Missing, Broken };

    explicit Phrasebook(const QStringList& codes);
    ~Phrasebook() override;

    /// The first translation that keeps the placeholders, or else the source. It leaves `%n` as it is.
    QString lookUp(const Question& question) const;
    /// Each way in which `tr()` gives a message.
    QStringList formsOf(const ts::Message& message) const;
    /// That of its worst form, in the first catalogue that has it.
    State stateOf(const ts::Message& message) const;
    int countTranslated(CataloguePart part) const;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override;
    bool isEmpty() const override { return false; }

private:
    bool m_hasSourceLanguage;
    std::list<QmFile> m_catalogues;
    QTranslator m_qtsCatalogue;
};

/// While it lives, `tr()` speaks another language on this thread alone, as it would to a stranger: whatever
/// that lacks is in English.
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
/// Those of catalogueCodes() that a code may mean, however it is spelt: itself, and then its other regions.
QStringList cataloguesLike(const QString& code);
/// Where a text is sought: in a language, then in those that the user also reads, in English, and in the
/// source language, which has every text and so ends the list wherever it comes.
QStringList fallbacksOf(const QString& code, const QStringList& alsoRead = {});

} // namespace puertas
