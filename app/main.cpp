#include "app/cli/commands.h"
#include "app/window/appwindows.h"
#include "app/window/playwindow.h"
#include "model/core/leave.h"
#include "model/core/tr.h"
#include "model/files/disk.h"
#include "model/files/settingsfile.h"
#include "model/jobs/heap.h"
#include "model/rules/core/overloaded.h"
#include "resources/drawing/sprites.h"

#include <QApplication>
#include <QFontDatabase>

using namespace puertas;

namespace {

void useLanguage(Languages& languages, const QStringList& preferred)
{
    const auto known = std::ranges::find_if(
        preferred, [](const QString& code) { return Languages::match(code).has_value(); });
    languages.use(known == preferred.end() ? languages.ofSystem() : *Languages::match(*known));
}

/// Runs a subcommand, or says what is wrong with the arguments.
int runInTerminal(int& argc, char** argv, const QStringList& arguments, bool draws)
{
    cli::openConsole();
    if (draws)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const auto application =
        draws ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    Languages languages;
    useLanguage(languages, {cli::languageIn(arguments)});

    // Parsed again, now that its messages can be translated.
    const Result<cli::Request> request = cli::parse(arguments);
    if (!request)
        return int(
            cli::fail({request.failure().message + '\n' + Tr::tr("Con «puertas --help» ves cómo se usa.")}));
    return int(cli::run(std::get<cli::Command>(*request)));
}

/// A pipe is read before the window opens, since waiting for one cannot be cancelled.
void openInPlayWindow(AppWindows& windows, const cli::OpenFile& file)
{
    if (file.path != files::standardInput && !files::isStream(file.path))
        return windows.showPlayWindow().navigator().sharing().open(file.path, file.seed);
    const Result<QByteArray> bytes = files::readArgument(file.path);
    windows.showPlayWindow().navigator().sharing().open(file.path, bytes, file.seed);
}

int runInWindows(int& argc, char** argv, const QStringList& arguments, const cli::WindowRequest& request)
{
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("puertas");
#ifdef Q_OS_WIN
    QFontDatabase::addApplicationFont(QApplication::applicationDirPath() + "/fonts/Quicksand-Bold.ttf");
#endif
    QApplication::setWindowIcon(sprites::icon("puertas.png"));
    Languages languages;
    // Once for any trouble with the settings, and again since they may name another language.
    useLanguage(languages, {cli::languageIn(arguments)});
    const QStringList troubles = openSettings();
    useLanguage(languages, {cli::languageIn(arguments), Settings().language()});

    AppWindows windows(languages);
    std::visit(Overloaded{
                   [&](cli::ShowIntro) { windows.showPlayWindow().navigator().showIntro(); },
                   [&](const cli::OpenFile& file) { openInPlayWindow(windows, file); },
                   [&](const QuickStart& start) { windows.showPlayWindow().navigator().quickStart(start); },
                   [&](const cli::Edit& edit) { windows.showEditor(edit.paths); },
               },
               request);
    windows.start(troubles);
    return QApplication::exec();
}

int runProgram(int argc, char** argv)
try {
    QCoreApplication::setOrganizationName("puertas");
    QCoreApplication::setApplicationName("puertas");
    QCoreApplication::setApplicationVersion(PUERTAS_VERSION);

    // The arguments decide which kind of application to make, so a passing one reads them. On Windows, argv
    // would have lost whatever the system's code page cannot spell.
    const QStringList arguments =
        QCoreApplication(argc, argv).arguments(); // NOLINT(readability-static-accessed-through-instance)
    const Result<cli::Request> request = cli::parse(arguments);
    if (!request)
        return runInTerminal(argc, argv, arguments, false);
    if (const auto* command = std::get_if<cli::Command>(&*request))
        return runInTerminal(argc, argv, arguments,
                             std::holds_alternative<cli::Convert>(*command) ||
                                 std::holds_alternative<cli::CheckTranslation>(*command));
    return runInWindows(argc, argv, arguments, std::get<cli::WindowRequest>(*request));
} catch (const std::exception& error) {
    return int(cli::fail({error.what()}));
}

} // namespace

int main(int argc, char** argv)
{
    shareOneHeap();
    return leave(runProgram(argc, argv));
}
