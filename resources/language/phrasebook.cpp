#include "resources/language/phrasebook.h"

#include "model/files/disk.h"
#include "model/files/folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QRegularExpression>

namespace puertas {
namespace {

const QString builtInCatalogues = ":/translations";

thread_local const Phrasebook* phrasebookInScope = nullptr;

QStringList cataloguesIn(const QString& folder)
{
    QStringList patterns;
    for (const CataloguePart part : catalogueParts)
        patterns << catalogueName(part, "*.qm");
    QStringList paths = QDir(folder).entryList(patterns, QDir::Files);
    for (QString& path : paths)
        path.prepend(folder + '/');
    return paths;
}

/// They are filled in one at a time, so a number in the second of `%2%1` would turn the first into `%231`. An
/// unseen character keeps them apart.
QString withPlaceholdersApart(QString text)
{
    static const QRegularExpression touching("(%L?[0-9])(?=%L?[0-9n])");
    return text.count('%') > 1 ? text.replace(touching, "\\1\u2060") : text;
}

/// Calls a function with what `tr()` would ask, for enough counts to meet every form.
template <typename Ask>
void askEveryWayFor(const ts::Message& message, Ask ask)
{
    const QByteArray source = message.source.toUtf8();
    const QByteArray disambiguation = message.disambiguation.toUtf8();
    if (!message.isPlural)
        return ask({source.constData(), disambiguation.constData()});
    for (const int count : {0, 1, 2, 3, 5, 6, 7, 11, 20, 21, 100})
        ask({source.constData(), disambiguation.constData(), count});
}

} // namespace

Phrasebook::Phrasebook(const QStringList& codes) : m_hasSourceLanguage(codes.contains(sourceLanguage))
{
    for (const QString& code : codes)
        for (const QString& folder : {pathOf(Folder::Translations), builtInCatalogues})
            for (const CataloguePart part : catalogueParts)
                if (const auto bytes = files::readBytes(folder + '/' + catalogueName(part, code) + ".qm"))
                    m_catalogues.emplace_back(*bytes);
    // Qt's own texts are written in English.
    for (const QString& code : codes)
        if (code == "en" ||
            m_qtsCatalogue.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            break;
}

Phrasebook::~Phrasebook()
{
    // Before its catalogues go, since other threads may be asking.
    if (QCoreApplication::instance())
        QCoreApplication::removeTranslator(this);
}

QString Phrasebook::lookUp(const Question& question) const
{
    for (const QmFile& catalogue : m_catalogues)
        if (QString found = catalogue.find(question);
            !found.isEmpty() && keepsPlaceholders(question.source, found, question.count >= 0))
            return withPlaceholdersApart(found);
    return question.source;
}

QStringList Phrasebook::formsOf(const ts::Message& message) const
{
    QStringList forms;
    askEveryWayFor(message, [&](const Question& question) { forms << lookUp(question); });
    forms.removeDuplicates();
    return forms;
}

Phrasebook::State Phrasebook::stateOf(const ts::Message& message) const
{
    State worst = State::Translated;
    askEveryWayFor(message, [&](const Question& question) {
        QString found;
        for (auto catalogue = m_catalogues.begin(); found.isEmpty() && catalogue != m_catalogues.end();
             ++catalogue)
            found = catalogue->find(question);
        if (found.isEmpty() && !m_hasSourceLanguage)
            worst = std::max(worst, State::Missing);
        else if (!found.isEmpty() && !keepsPlaceholders(message.source, found, message.isPlural))
            worst = State::Broken;
    });
    return worst;
}

int Phrasebook::countTranslated(CataloguePart part) const
{
    return int(std::ranges::count(messagesOf(part), State::Translated,
                                  [this](const ts::Message& message) { return stateOf(message); }));
}

QString Phrasebook::translate(const char* context, const char* source, const char* disambiguation,
                              int count) const
{
    const Phrasebook& speaking = phrasebookInScope ? *phrasebookInScope : *this;
    const QString qts = speaking.m_qtsCatalogue.translate(context, source, disambiguation, count);
    return qts.isNull() ? speaking.lookUp({source, disambiguation, count, context}) : qts;
}

LanguageScope::LanguageScope(const QString& code)
    : m_phrasebook(fallbacksOf(code)), m_outer(std::exchange(phrasebookInScope, &m_phrasebook))
{
}

LanguageScope::~LanguageScope()
{
    phrasebookInScope = m_outer;
}

QStringList catalogueCodes()
{
    QStringList codes;
    for (const QString& path : cataloguesIn(builtInCatalogues) + usersCataloguePaths())
        codes << languageOfCatalogue(path);
    codes.sort();
    codes.removeDuplicates();
    return codes;
}

QStringList usersCataloguePaths()
{
    return cataloguesIn(pathOf(Folder::Translations));
}

QStringList cataloguesLike(const QString& code)
{
    const auto plain = [](QString spelt) { return spelt.replace('-', '_').toLower(); };
    QStringList codes = catalogueCodes();
    codes.removeIf([&](const QString& known) {
        return plain(known).section('_', 0, 0) != plain(code).section('_', 0, 0);
    });
    std::stable_partition(codes.begin(), codes.end(),
                          [&](const QString& known) { return plain(known) == plain(code); });
    return codes;
}

QStringList fallbacksOf(const QString& code, const QStringList& alsoRead)
{
    QStringList codes;
    for (const QString& language : QStringList{code} + alsoRead + QStringList{"en", sourceLanguage}) {
        codes << cataloguesLike(language);
        if (codes.contains(sourceLanguage))
            break;
    }
    codes.removeDuplicates();
    return codes.first(codes.indexOf(sourceLanguage) + 1);
}

} // namespace puertas
