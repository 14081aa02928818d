#include "app/cli/arguments.h"

#include "model/core/difficulty.h"
#include "model/core/qtbridge.h"
#include "model/core/tr.h"
#include "model/files/jsonnode.h"
#include "model/rules/core/limits.h"
#include "resources/language/languages.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace puertas::cli {
namespace {

/// Qt reads its own options later, from the same command line. It takes them after one dash or two.
QStringList withoutQtOptions(const QStringList& arguments)
{
    static const QRegularExpression flag(
        "^--?(reverse|widgetcount|nograb|dograb|(style|stylesheet|qmljsdebugger)=.*)$");
    static const QRegularExpression withValue(
        "^(--?(platform|platformtheme|platformpluginpath|plugin|style|stylesheet|session|qmljsdebugger|"
        "qwindowgeometry|qwindowicon|qwindowtitle|display|geometry|icon|title|visual)|-name)$");
    QStringList ours;
    qsizetype next = 0;
    for (; next < arguments.size() && arguments[next] != "--"; ++next) {
        const bool isOurValue = ours.endsWith("--name");
        if (!isOurValue && arguments[next].contains(withValue) && next + 1 < arguments.size())
            ++next;
        else if (isOurValue || !arguments[next].contains(flag))
            ours << arguments[next];
    }
    return ours + arguments.sliced(next);
}

/// The command line, with readers that throw a Failure when it is wrong.
class Arguments {
public:
    explicit Arguments(const QStringList& arguments)
    {
        m_parser.addOptions({QCommandLineOption(QStringList{"help", "h"}),
                             QCommandLineOption(QStringList{"version", "v"}), QCommandLineOption("edit"),
                             QCommandLineOption("json"), QCommandLineOption("force"),
                             QCommandLineOption("with-title"), QCommandLineOption("with-route")});
        for (const char* name :
             {"lang", "game", "seed", "difficulty", "mission", "size", "count", "name", "suggest", "aim"})
            m_parser.addOption({name, {}, name});
        m_isWellFormed = m_parser.parse(withoutQtOptions(arguments));
    }

    QString language() const { return m_parser.value("lang"); }

    Request request() const
    {
        if (!m_isWellFormed)
            throw Failure{m_parser.errorText()};
        if (m_parser.isSet("lang") && !Languages::match(language()))
            failAsNoneOf("lang", Languages::available().join(", "));
        if (m_parser.isSet("help"))
            return ShowHelp();
        if (m_parser.isSet("version"))
            return ShowVersion();

        const QStringList words = m_parser.positionalArguments();
        const QString first = words.value(0);
        if (m_parser.isSet("edit")) {
            allow({"edit"}, 0, words.size());
            return Edit{words};
        }
        if (first == "levels") {
            const bool isBuiltIn = m_parser.isSet("game");
            allow({"game"}, isBuiltIn ? 1 : 2, isBuiltIn ? 1 : 2);
            return isBuiltIn ? ListLevels{choice("game", gameNames)} : ListLevels{words[1]};
        }
        if (m_parser.isSet("game"))
            return quickStart();
        if (first == "pack") {
            allow({"name", "force"}, 3, std::max<qsizetype>(3, words.size()));
            return MakePack{words[1], words.sliced(2),
                            m_parser.isSet("name") ? std::optional(m_parser.value("name")) : std::nullopt,
                            m_parser.isSet("force")};
        }
        if (first == "code") {
            allow({}, 2, 2);
            return PrintCode{words[1]};
        }
        if (first == "check") {
            allow({"json", "seed"}, 2, std::max<qsizetype>(2, words.size()));
            return Check{words.sliced(1), m_parser.isSet("json"), seed()};
        }
        if (first == "analyze") {
            allow({"json", "seed", m_parser.isSet("aim") ? "aim" : "suggest"}, 2,
                  std::max<qsizetype>(2, words.size()));
            return Analyze{words.sliced(1), m_parser.isSet("json"), seed(), aim()};
        }
        if (first == "generate")
            return generate(words.value(1));
        if (first == "replay") {
            allow({}, 2, 2);
            return PrintReplay{words[1]};
        }
        if (first == "convert") {
            const bool isPicture = words.value(2).endsWith(".png", Qt::CaseInsensitive);
            allow(isPicture ? QStringList{"force", "with-title", "with-route"} : QStringList{"force"}, 3, 3);
            return Convert{words[1],
                           words[2],
                           m_parser.isSet("force"),
                           {m_parser.isSet("with-title"), m_parser.isSet("with-route")}};
        }
        if (first == "report") {
            allow({"json"}, 3, std::max<qsizetype>(3, words.size()));
            return PrintFeedback{words[1], words.sliced(2), m_parser.isSet("json")};
        }
        if (first == "translation") {
            allow({}, 2, 3);
            return CheckTranslation{words[1], words.size() > 2 ? std::optional(words[2]) : std::nullopt};
        }
        allow(words.isEmpty() ? QStringList() : QStringList{"seed"}, 0, 1);
        return words.isEmpty() ? WindowRequest(ShowIntro()) : OpenFile{first, seed()};
    }

private:
    QuickStart quickStart() const
    {
        allow({"game", "seed", "difficulty", "mission"}, 0, 0);
        QuickStart start{choice("game", gameNames), seed()};
        if (m_parser.isSet("difficulty"))
            start.difficulty = difficulty();
        if (m_parser.isSet("mission"))
            start.mission = choice("mission", snake::classicNames);
        return start;
    }

    Generate generate(const QString& kind) const
    {
        Generate request;
        if (kind == "tower" || kind == "tricks") {
            allow({"difficulty", "seed", "count"}, 2, 2);
            request.what = Generate::Tower{difficulty(), kind == "tricks"};
        } else if (kind == "puzzle") {
            allow({"difficulty", "seed", "count"}, 2, 2);
            request.what = Generate::Puzzle{difficulty()};
        } else if (kind == "street") {
            allow({"difficulty", "seed", "count"}, 2, 2);
            request.what = Generate::Street{difficulty()};
        } else if (kind == "map" && m_parser.isSet("size")) {
            allow({"size", "seed", "count"}, 2, 2);
            request.what = size();
        } else if (kind == "map") {
            allow({"mission", "seed", "count"}, 2, 2);
            request.what = choice("mission", snake::classicNames);
        } else {
            //: %1 is a list of command words, such as "tower, map". Do not translate "generate".
            throw Failure{Tr::tr("Después de «generate» va una de estas palabras: %1.")
                              .arg("tower, tricks, map, puzzle, street")};
        }
        request.seed = Seed(number("seed", 0, std::numeric_limits<Seed>::max()));
        if (m_parser.isSet("count"))
            request.count = int(number("count", 1, std::numeric_limits<int>::max()));
        return request;
    }

    void allow(const QStringList& options, qsizetype fewestWords, qsizetype mostWords) const
    {
        for (const QString& option : m_parser.optionNames())
            if (option != "lang" && !options.contains(option))
                //: %1 is the name of a command-line option, such as seed. Keep the -- before it.
                throw Failure{Tr::tr("La opción --%1 no va con el resto del comando.").arg(option)};
        const QStringList words = m_parser.positionalArguments();
        if (words.size() < fewestWords)
            throw Failure{Tr::tr("Falta el nombre de un archivo.")};
        //: %1 is a word too many that was typed on the command line.
        if (words.size() > mostWords)
            throw Failure{Tr::tr("Sobra el argumento «%1».").arg(words[mostWords])};
    }

    qint64 number(const QString& option, qint64 lowest, qint64 highest) const
    {
        bool isNumber = false;
        const qint64 value = m_parser.value(option).toLongLong(&isNumber);
        //: %1 is an option's name, such as seed; %2 and %3 are its lowest and highest values.
        if (!isNumber || value < lowest || value > highest)
            throw Failure{Tr::tr("La opción --%1 necesita un número entero entre %2 y %3.")
                              .arg(option)
                              .arg(lowest)
                              .arg(highest)};
        return value;
    }

    std::optional<Seed> seed() const
    {
        return m_parser.isSet("seed")
                   ? std::optional(Seed(number("seed", 0, std::numeric_limits<Seed>::max())))
                   : std::nullopt;
    }

    std::optional<advice::Aim> aim() const
    {
        if (m_parser.isSet("aim"))
            return advice::Aim{advice::Aim::Kind::Near, int(number("aim", 0, Difficulty::hardest))};
        return m_parser.isSet("suggest") ? std::optional(advice::Aim{choice("suggest", advice::aimNames)})
                                         : std::nullopt;
    }

    int difficulty() const { return int(number("difficulty", 1, tower::hardestDifficulty)); }

    QSize size() const
    {
        const QStringList sides = m_parser.value("size").toLower().replace(u'×', 'x').split('x');
        const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
        //: %1 is the most cells that a map's side may have. Keep --size and 12x9 as they are.
        if (sides.size() != 2 || size.isEmpty() || std::max(size.width(), size.height()) > limits::mapSide)
            throw Failure{Tr::tr("La opción --size necesita un ancho y un alto de 1 a %1, como 12x9.")
                              .arg(limits::mapSide)};
        return size;
    }

    template <typename Enum, std::size_t Count>
    Enum choice(const QString& option, const Names<Enum, Count>& names) const
    {
        if (const auto found = names.find(m_parser.value(option)))
            return *found;
        failAsNoneOf(option, joined(names));
    }

    [[noreturn]] static void failAsNoneOf(const QString& option, const QString& choices)
    {
        //: %1 is an option's name, such as mission; %2 is a list of the values that it takes.
        throw Failure{Tr::tr("La opción --%1 necesita uno de estos valores: %2.").arg(option, choices)};
    }

    QCommandLineParser m_parser;
    bool m_isWellFormed;
};

} // namespace

Result<Request> parse(const QStringList& arguments)
{
    return files::catching([&] { return Arguments(arguments).request(); });
}

QString languageIn(const QStringList& arguments)
{
    return Arguments(arguments).language();
}

QString helpText()
{
    //: Stands for a file's name, in a usage line.
    const QString file = Tr::tr("ARCHIVO");
    //: Stands for the name to give a pack, in a usage line.
    const QString name = Tr::tr("NOMBRE");
    const QString mission = "--mission " + joined(snake::classicNames, "|");
    const std::initializer_list<std::pair<QString, QString>> usages{
        {"puertas [" + file + " [--seed N]]", Tr::tr("Abre el menú, juega un nivel o muestra una partida.")},
        {"puertas --game " + joined(gameNames, "|") + " [--seed N] [--difficulty 1|2|3] [" + mission + "]",
         Tr::tr("Empieza un juego sin pasar por el menú.")},
        {"puertas --edit [" + file + "...]", Tr::tr("Abre el editor de niveles.")},
        {"puertas check [--json] [--seed N] " + file + "...",
         Tr::tr("Lista los problemas de cada nivel y dice si se puede ganar.")},
        {"puertas analyze [--json] [--seed N] [--suggest " + joined(advice::aimNames, "|") + " | --aim N] " +
             file + "...",
         Tr::tr("Dice qué tan difícil es cada nivel, qué piezas importan y si tiene atajos.")},
        {"puertas generate tower|tricks --difficulty 1|2|3 --seed N [--count K]",
         Tr::tr("Escribe torres al azar, una por línea.")},
        {"puertas generate map (" + mission + " | --size WxH) --seed N [--count K]",
         Tr::tr("Escribe mapas al azar que se pueden ganar, uno por línea.")},
        {"puertas generate puzzle --difficulty 1|2|3 --seed N [--count K]",
         Tr::tr("Escribe acertijos de Snake, uno por línea.")},
        {"puertas generate street --difficulty 1|2|3 --seed N [--count K]",
         Tr::tr("Escribe calles de Halloween, una por línea.")},
        {"puertas replay " + file, Tr::tr("Escribe cada estado de una partida, en JSON.")},
        //: In command-line help: two words that stand for the input file and the output file.
        {"puertas convert [--force] " + Tr::tr("ORIGEN DESTINO"),
         Tr::tr("Guarda un nivel como .mapa, .torre, .calle, .txt o .png, según la extensión del destino.")},
        //: In command-line help: stands for the output file's name. One word, in capitals.
        {"puertas convert [--with-title] [--with-route] " + file + ' ' + Tr::tr("DESTINO") + ".png",
         Tr::tr("Dibuja un nivel con su título y con el recorrido de su solución.")},
        {"puertas convert " + file + ' ' + Tr::tr("DESTINO") + ".html",
         Tr::tr("Exporta un nivel o un paquete como una página web que lo juega.")},
        {"puertas convert " + file + ' ' + Tr::tr("DESTINO") + ".gif",
         Tr::tr("Exporta una partida, o la solución de un nivel, como un GIF animado.")},
        //: In command-line help: stands for a level pack's file. One word, in capitals.
        {"puertas report [--json] " + Tr::tr("PAQUETE") + ' ' + file + "...",
         Tr::tr("Resume, nivel por nivel, los informes de jugadores que hay en esos archivos.")},
        {"puertas pack [--force] " + Tr::tr("DESTINO") + ' ' + file + "... [--name " + name + ']',
         Tr::tr(
             "Arma un paquete con esos niveles, en ese orden. Si el destino está entre ellos, le suma los demás.")},
        {"puertas levels (" + file + " | --game " + joined(gameNames, "|") + ')',
         Tr::tr("Escribe los niveles de un paquete o de una campaña, uno por línea.")},
        {"puertas code " + file,
         Tr::tr("Escribe el código para compartir un nivel, un paquete o una partida.")},
        //: Stands for a folder's name, in a usage line.
        {"puertas translation " + file + " [" + Tr::tr("CARPETA") + ']',
         Tr::tr("Revisa una traducción, y deja en la carpeta una imagen de cada pantalla.")},
        {"--force", Tr::tr("Deja que «convert» y «pack» reemplacen un nivel o un paquete que ya existe.")},
        //: In command-line help: says what the --lang option does; not an order to the reader.
        {"--lang " + Languages::available().join('|'), Tr::tr("Elige el idioma.")},
        {"--help", Tr::tr("Muestra esta ayuda.")},
        {"--version", Tr::tr("Muestra la versión.")},
    };
    QString text = Tr::tr("Puertas: tres juegos sobre puertas, y su editor de niveles.") + "\n\n";
    for (const auto& [usage, meaning] : usages)
        text += "  " + usage + "\n      " + meaning + '\n';
    return text + '\n' +
           Tr::tr(
               "Estado de salida: 0 si todo anduvo bien; 1 si un nivel tiene errores, no se puede ganar o no se pudo repartir; 2 si el comando o un archivo está mal.") +
           '\n';
}

} // namespace puertas::cli
