#include "app/cli/commands.h"
#include "app/tour/pilot.h"
#include "app/tour/tour.h"
#include "app/window/appwindows.h"
#include "model/files/folders.h"
#include "model/files/settingsfile.h"
#include "resources/language/languages.h"
#include "resources/translating/flaws.h"

#include <QBuffer>
#include <QDir>
#include <QLibraryInfo>
#include <QLoggingCategory>
#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>

namespace puertas::cli {
namespace {

/// For thumbnails to arrive, and animations to end.
constexpr std::chrono::milliseconds timeToSettle(450);

/// As Linguist's Release does, but into Puertas's folder.
std::optional<Failure> release(const QString& path)
{
    const QString released =
        createdPathOf(Folder::Translations) + '/' + QFileInfo(path).completeBaseName() + ".qm";
    if (path.endsWith(".qm")) {
        const Result<QByteArray> bytes = files::readBytes(path);
        return bytes ? files::saveBytes(released, *bytes) : bytes.failure();
    }
    if (const Result<ts::Catalogue> catalogue = ts::load(path); !catalogue)
        return catalogue.failure();
    const QString lrelease = QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lrelease";
    if (QProcess::execute(lrelease, {"-silent", QFileInfo(path).absoluteFilePath(), "-qm", released}) != 0)
        return files::inFile(
            path,
            {Tr::tr("No se pudo compilar con lrelease. Publicalo desde Qt Linguist, y revisá el .qm.")});
    return std::nullopt;
}

/// A catalogue, with whichever other parts lie beside it.
QStringList withSiblings(const QString& path)
{
    QStringList paths{path};
    for (const CataloguePart part : catalogueParts)
        if (const QString sibling = pathOfPart(part, path);
            QFileInfo(sibling) != QFileInfo(path) && QFile::exists(sibling))
            paths << sibling;
    return paths;
}

/// Moves Puertas into an empty folder, which gets only the catalogues to be checked. Returns their language.
Result<QString> setUpIn(const QString& scratch, const QString& catalogue)
{
    const bool isFile = catalogue.endsWith(".ts") || catalogue.endsWith(".qm");
    const QString code =
        isFile ? languageOfCatalogue(catalogue) : Languages::match(catalogue).value_or(QString());
    if (isFile ? !isNamedAsCatalogue(catalogue) : code.isEmpty())
        //: %1 lists codes of languages, such as "de, en, es".
        return files::inFile(
            catalogue,
            {Tr::tr(
                 "Tiene que ser un archivo con un nombre como puertas_it.ts o puertas_it.qm, o uno de estos idiomas: %1.")
                 .arg(Languages::available().join(", "))});
    if (const auto bytes = files::readBytes(catalogue);
        bytes && catalogue.endsWith(".qm") && QmFile(*bytes).isEmpty())
        return files::inFile(catalogue, {Tr::tr("No tiene ninguna traducción de Qt Linguist.")});
    QStringList paths = isFile ? withSiblings(catalogue) : usersCataloguePaths();
    paths.removeIf([&](const QString& path) { return languageOfCatalogue(path) != code; });
    moveFoldersTo(scratch);
    openSettings(scratch);
    for (const QString& path : std::as_const(paths))
        if (const std::optional<Failure> failure = release(path))
            return *failure;
    return code;
}

/// How complete each part is. Returns the faults.
QStringList checkMessages(const QString& code)
{
    const Phrasebook phrasebook({code});
    QStringList faults;
    for (const CataloguePart part : catalogueParts) {
        //: %1 is a catalogue's name, %2 how many of its messages are translated, and %3 how many it has.
        print(Tr::tr("%1: %2 de %3 mensajes traducidos")
                  .arg(catalogueName(part, code))
                  .arg(phrasebook.countTranslated(part))
                  .arg(messagesOf(part).size())
                  .toUtf8());
        for (const ts::Message& message : messagesOf(part))
            if (phrasebook.stateOf(message) == Phrasebook::State::Broken)
                faults << message.context + ": " + nameOf(Flaw::Kind::BrokenPlaceholder) + ": " +
                              message.source.simplified();
    }
    return faults;
}

std::optional<Failure> savePicture(const QString& path, QWidget& window, const std::vector<Flaw>& flaws)
{
    QPixmap picture = window.grab();
    QPainter painter(&picture);
    paintFlaws(painter, flaws);
    painter.end();
    QBuffer png;
    picture.save(&png, "PNG");
    return files::saveBytes(path, png.data());
}

/// Pictures every screen in a language. Returns the faults, each at the first screen that has it.
Result<QStringList> checkScreens(const QString& code, const QString& terminalsCode, const QDir& folder)
{
    qputenv("SDL_AUDIODRIVER", "dummy");
    // Without a display, Qt warns of each window that it cannot raise.
    QLoggingCategory::setFilterRules("default.warning=false");
    Languages languages;
    languages.use(code);
    MessageFinder finder(languages);
    AppWindows windows(languages);
    windows.showPlayWindow();
    windows.start({});

    int screens = 0;
    QStringList faults;
    QSet<QString> seen;
    std::optional<Failure> unsaved;
    const std::optional<Failure> failure = tourScreens(windows, [&](const QString& screen, QWidget& window) {
        const QString name = QString("%1-%2.png").arg(++screens, 2, 10, QChar('0')).arg(screen);
        showProgress(name);
        Pilot::pause(timeToSettle);
        const std::vector<Flaw> flaws = flawsIn(window, finder);
        unsaved = unsaved ? unsaved : savePicture(folder.filePath(name), window, flaws);

        const LanguageScope forTerminal(terminalsCode);
        QStringList found = keyClashesIn(window);
        for (const Flaw& flaw : flaws)
            if (flaw.kind == Flaw::Kind::CutOff)
                found << nameOf(flaw.kind) + ": " + flaw.shown.text.simplified();
        for (const QString& fault : std::as_const(found))
            if (!seen.contains(fault))
                faults << name + ": " + *seen.insert(fault);
    });
    showProgress({});
    if (failure || unsaved)
        return failure ? *failure : *unsaved;
    return faults;
}

} // namespace

Exit execute(const CheckTranslation& request)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return fail({scratch.errorString()});
    const Result<QString> code = setUpIn(scratch.path(), request.catalogue);
    if (!code)
        return fail(code.failure());
    if (request.picturesFolder && !QDir().mkpath(*request.picturesFolder))
        return fail(files::inFile(*request.picturesFolder, {Tr::tr("No se pudo crear la carpeta.")}));

    QStringList faults = checkMessages(*code);
    if (request.picturesFolder) {
        const Result<QStringList> onScreens = checkScreens(*code, QLocale().name(), *request.picturesFolder);
        if (!onScreens)
            return fail(onScreens.failure());
        faults << *onScreens;
    }
    for (const QString& fault : std::as_const(faults))
        print(fault.toUtf8());
    return faults.isEmpty() ? Exit::Fine : Exit::BadLevel;
}

} // namespace puertas::cli
