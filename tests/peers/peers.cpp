/// Launch time, memory and idle wake-ups of Puertas, beside Killbots and Tiled. Linux and X11 only.
/// Usage: bench_peers PATH_TO_PUERTAS

#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/snake/classics.h"
#include "model/snake/map.h"
#include "xdisplay.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QImage>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

namespace puertas::peers {
namespace {

constexpr int rounds = 9;

struct Sample {
    double milliseconds;
    double megabytes;
};

/// A program that runs until this goes out of scope.
class Running {
public:
    explicit Running(const QStringList& command)
    {
        m_process.setStandardOutputFile(QProcess::nullDevice());
        m_process.setStandardErrorFile(QProcess::nullDevice());
        m_process.start(command.first(), command.sliced(1));
    }

    ~Running()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Running)

    double residentMegabytes() const { return double(statusField(folder(), "VmRSS")) / 1024; }

    qint64 wakeUps() const
    {
        qint64 total = 0;
        for (const QFileInfo& thread :
             QDir(folder() + "/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            total += statusField(thread.filePath(), "voluntary_ctxt_switches");
        return total;
    }

private:
    QString folder() const { return QString("/proc/%1").arg(m_process.processId()); }

    static qint64 statusField(const QString& folder, const QString& name)
    {
        const Result<QString> status = files::loadText(folder + "/status");
        return QRegularExpression('\n' + name + R"(:\s*(\d+))")
            .match(status ? *status : QString())
            .captured(1)
            .toLongLong();
    }

    QProcess m_process;
};

class Bench {
public:
    explicit Bench(QString puertas) : m_puertas(std::move(puertas))
    {
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, m_home.path().toLocal8Bit());
        qputenv("SDL_AUDIODRIVER", "dummy");
        qputenv("PATH", qgetenv("PATH") + ":/usr/games");
        writeLargeMaps();
    }

    void run()
    {
        for (const char* game : {"halloween", "tower", "snake"})
            compare(QString("%1, to a shown window").arg(game), {m_puertas, "--game", game}, {"killbots"},
                    false);
        compare("editor, to a shown window", {m_puertas, "--edit"}, {"tiled"}, false);
        compare("editor, to a painted 256x256 map", {m_puertas, "--edit", m_home.filePath("large.mapa")},
                {"tiled", m_home.filePath("large.tmx")}, true);
        idle("paused race", {m_puertas, "--game", "tower"}, &XDisplay::pressEscape);
        idle("minimised race", {m_puertas, "--game", "tower"}, &XDisplay::minimiseWindow);
        idle("idle editor", {m_puertas, "--edit", m_home.filePath("large.mapa")}, &XDisplay::focusWindow);
    }

private:
    void write(const QString& name, const QString& text) const
    {
        QDir().mkpath(QFileInfo(m_home.filePath(name)).path());
        if (const auto failure = files::saveBytes(m_home.filePath(name), text.toUtf8()))
            qFatal("%s", qPrintable(failure->message));
    }

    /// The same cells for both editors: teal floor, and 15% walls.
    void writeLargeMaps() const
    {
        snake::Map map = snake::openField(256, 256);
        Random random(1);
        QStringList tiles;
        for (int i = 0; i < 256 * 256; ++i) {
            const bool isWall = random.chance(15);
            map.pieces.set({i % 256, i / 256}, isWall ? snake::Piece::Wall : snake::Piece::Floor);
            tiles << (isWall ? "2" : "1");
        }
        write("large.mapa", files::serialize(Level(*snake::deal(map, 1))));

        QImage tileset(64, 32, QImage::Format_RGB32);
        for (int i = 0; i < 64 * 32; ++i)
            tileset.setPixel(i % 64, i / 64, i % 64 < 32 ? 0xff23505a : 0xffa9bcc6);
        tileset.save(m_home.filePath("tiles.png"));
        write(
            "large.tmx",
            "<map version='1.8' orientation='orthogonal' width='256' height='256' tilewidth='32' tileheight='32'>"
            "<tileset firstgid='1' name='base' tilewidth='32' tileheight='32' tilecount='2' columns='2'>"
            "<image source='tiles.png' width='64' height='32'/></tileset>"
            "<layer name='cells' width='256' height='256'><data encoding='csv'>" +
                tiles.join(',') + "</data></layer></map>");
    }

    /// Neither editor may bring back the last run's tabs, and Tiled may not look for news or updates.
    void resetSettings() const
    {
        for (const char* folder : {"puertas", "Tiled", "mapeditor.org"})
            QDir(m_home.filePath(folder)).removeRecursively();
        write("mapeditor.org/tiled.conf", "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
    }

    Sample launch(const QStringList& command, bool untilPainted)
    {
        resetSettings();
        m_display.forgetWindows();
        QElapsedTimer timer;
        timer.start();
        const Running program(command);
        const auto isTeal = [](QRgb color) {
            return qRed(color) < 70 && qGreen(color) > qRed(color) + 30 && qBlue(color) > qRed(color) + 30;
        };
        if (!m_display.waitForWindow() || (untilPainted && !m_display.waitForPaint(isTeal)))
            qFatal("%s showed nothing", qPrintable(command.join(' ')));
        const double milliseconds = double(timer.nsecsElapsed()) / 1e6;
        m_display.focusWindow();
        QThread::msleep(1200);
        return {milliseconds, program.residentMegabytes()};
    }

    static double median(std::vector<Sample> samples, double Sample::*field)
    {
        std::ranges::sort(samples, {}, field);
        return samples[samples.size() / 2].*field;
    }

    /// The two take turns, so that whatever else the machine does falls on both.
    void compare(const QString& what, const QStringList& ours, const QStringList& peer, bool untilPainted)
    {
        const bool hasPeer = !QStandardPaths::findExecutable(peer.first()).isEmpty();
        std::vector<Sample> ourSamples;
        std::vector<Sample> peerSamples;
        for (int round = 0; round < rounds; ++round) {
            ourSamples.push_back(launch(ours, untilPainted));
            if (hasPeer)
                peerSamples.push_back(launch(peer, untilPainted));
        }
        for (const auto& [field, unit] :
             {std::pair(&Sample::milliseconds, "ms"), std::pair(&Sample::megabytes, "MB")}) {
            const double own = median(ourSamples, field);
            std::printf("%-36s %6.1f %s", qPrintable(what), own, unit);
            if (hasPeer)
                std::printf("   %-8s %6.1f %s   %.2fx", qPrintable(peer.first()), median(peerSamples, field),
                            unit, own / median(peerSamples, field));
            std::puts("");
        }
        std::fflush(stdout);
    }

    void idle(const char* what, const QStringList& command, void (XDisplay::*settle)())
    {
        resetSettings();
        m_display.forgetWindows();
        const Running program(command);
        m_display.waitForWindow();
        m_display.focusWindow();
        QThread::sleep(1);
        (m_display.*settle)();
        QThread::sleep(4);
        const qint64 before = program.wakeUps();
        QThread::sleep(5);
        std::printf("%-36s %lld wake-ups in 5 s\n", what, program.wakeUps() - before);
    }

    QString m_puertas;
    QTemporaryDir m_home;
    XDisplay m_display;
};

} // namespace
} // namespace puertas::peers

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    puertas::peers::Bench(QCoreApplication::arguments().value(1)).run();
    return 0;
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}
