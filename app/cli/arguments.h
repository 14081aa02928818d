#pragma once

#include "app/session/gamemodule.h"
#include "model/advice/aim.h"
#include "model/core/result.h"
#include "resources/drawing/levelexport.h"

#include <QSize>

namespace puertas::cli {

struct ShowHelp {};
struct ShowVersion {};

struct Check {
    QStringList paths;
    bool asJson = false;
    std::optional<Seed> seed;
};

struct Analyze {
    QStringList paths;
    bool asJson = false;
    std::optional<Seed> seed;
    std::optional<advice::Aim> aim; ///< Of the suggestions, if any are asked for.
};
struct Generate {
    struct Tower {
        int difficulty;
        bool hasTricks = false;
    };
    struct Puzzle {
        int difficulty;
    };

    struct Street {
        int difficulty;
    };

    /// A size is that of an open field.
    std::variant<snake::Classic, QSize, Tower, Puzzle, Street> what;
    Seed seed = 0;
    int count = 1;
};

struct PrintReplay {
    QString path;
};

struct Convert {
    QString from;
    QString to;
    bool mayReplace = false;
    PictureExtras extras = {};
};

struct MakePack {
    QString path;
    QStringList sources;
    std::optional<QString> name;
    bool mayReplace = false;
};

struct ListLevels {
    std::variant<QString, Game> source; ///< A pack's path, or the game of a built-in one.
};

struct PrintCode {
    QString path;
};

struct PrintFeedback {
    QString pack;
    QStringList reports;
    bool asJson = false;
};

struct CheckTranslation {
    QString catalogue; ///< Its path, or the code of a language that there is.
    std::optional<QString> picturesFolder;
};

struct ShowIntro {};
struct OpenFile {
    QString path;
    std::optional<Seed> seed;
};
struct Edit {
    QStringList paths;
};

/// These need no display, and write no settings.
using Command = std::variant<ShowHelp, ShowVersion, Check, Analyze, Generate, PrintReplay, Convert, MakePack,
                             ListLevels, PrintCode, PrintFeedback, CheckTranslation>;
using WindowRequest = std::variant<ShowIntro, OpenFile, QuickStart, Edit>;
using Request = std::variant<Command, WindowRequest>;

// The arguments start with the program's name. Parsing needs no application object.

Result<Request> parse(const QStringList& arguments);
/// The value of `--lang`, even among arguments that are otherwise wrong.
QString languageIn(const QStringList& arguments);
QString helpText();

} // namespace puertas::cli
