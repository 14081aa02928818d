#include "app/devices/audio/score.h"

#include <QFile>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace puertas {
namespace {

/// The MIDI number of a name such as "C4", "F#5" or "Bb2".
std::optional<int> pitchNamed(const QString& name)
{
    static const QRegularExpression form("^([A-G])([#b]?)([0-8])$");
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    const int semitone = QStringView(u"C D EF G A B").indexOf(match.captured(1));
    const int accidental = int(match.captured(2) == "#") - int(match.captured(2) == "b");
    return 12 * (match.captured(3).toInt() + 1) + semitone + accidental;
}

class ScoreReader {
public:
    Result<Score> read(const QString& text)
    {
        const QStringList lines = text.split('\n');
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const QString line = lines[i].simplified();
            if (line.isEmpty() || line.startsWith('#'))
                continue;
            if (!(line.contains('|') ? readStaff(line) : readSetting(line)))
                return Failure{QString("Line %1: %2").arg(i + 1).arg(m_complaint)};
        }
        return assemble();
    }

private:
    struct Step {
        QList<Note> chord;
        bool holds; ///< It lengthens the chord before it.
    };
    using Part = QList<Step>;

    bool complain(const QString& complaint)
    {
        m_complaint = complaint;
        return false;
    }

    bool readSetting(const QString& line)
    {
        const std::map<QString, int*> settings{
            {"tempo", &m_tempo}, {"beat", &m_stepsPerBeat}, {"bar", &m_stepsPerBar}, {"swing", &m_swing}};
        const auto setting = settings.find(line.section(' ', 0, 0));
        if (setting == settings.end())
            return complain("unknown setting");
        const int value = line.section(' ', 1).toInt();
        if (value < 1 || (setting->second == &m_swing && value > 99))
            return complain("value out of range");
        *setting->second = value;
        return true;
    }

    bool readStaff(const QString& line)
    {
        QStringList bars = line.split('|', Qt::SkipEmptyParts);
        const QString heading = bars.isEmpty() ? QString() : bars.takeFirst();
        const Instrument* instrument = findInstrument(heading.section(' ', 0, 0));
        const int volume = heading.section(' ', 1).toInt();
        if (!instrument || volume < 1 || volume > 100)
            return complain("expected an instrument and a volume from 1 to 100");

        for (const QString& bar : std::as_const(bars)) {
            const QStringList steps = bar.split(' ', Qt::SkipEmptyParts);
            if (steps.size() != m_stepsPerBar)
                return complain(QString("a bar has %1 steps, not %2").arg(steps.size()).arg(m_stepsPerBar));
            for (const QString& step : steps) {
                const auto chord = readChord(step, *instrument, volume / 100.0f);
                if (!chord)
                    return complain("cannot read " + step);
                m_parts[instrument].append({*chord, step == "-"});
            }
        }
        return true;
    }

    /// The notes that a step starts, not yet placed in time.
    static std::optional<QList<Note>> readChord(const QString& step, const Instrument& instrument,
                                                float level)
    {
        if (step == "." || step == "-")
            return QList<Note>();
        if (step == "x" || step == "o")
            return QList<Note>{{.instrument = &instrument,
                                .pitch = instrument.naturalPitch,
                                .endPitch = instrument.naturalPitch,
                                .level = step == "x" ? level : level / 2}};

        QList<Note> chord;
        for (const QString& note : step.split('+')) {
            const auto from = pitchNamed(note.section('>', 0, 0));
            const auto to = note.contains('>') ? pitchNamed(note.section('>', 1)) : from;
            if (!from || !to)
                return std::nullopt;
            chord.append({.instrument = &instrument, .pitch = *from, .endPitch = *to, .level = level});
        }
        return chord;
    }

    Result<Score> assemble() const
    {
        qsizetype steps = 0;
        for (const auto& [instrument, part] : m_parts)
            steps = std::max(steps, part.size());
        if (steps == 0)
            return Failure{"There are no bars"};

        Score score{.notes = {}, .length = timeOf(steps), .bars = int(steps / m_stepsPerBar)};
        for (const auto& [instrument, part] : m_parts) {
            if (steps % part.size() != 0)
                return Failure{QString("The %1 part does not repeat evenly").arg(instrument->name)};
            for (qsizetype offset = 0; offset < steps; offset += part.size())
                score.notes += place(part, offset);
        }
        std::ranges::stable_sort(score.notes, {}, &Note::start);
        return score;
    }

    QList<Note> place(const Part& part, qsizetype offset) const
    {
        QList<Note> notes;
        for (qsizetype step = 0; step < part.size(); ++step) {
            qsizetype end = step + 1;
            while (end < part.size() && part[end].holds)
                ++end;
            for (Note note : part[step].chord) {
                note.start = timeOf(offset + step);
                note.length = timeOf(offset + end) - note.start;
                notes.append(note);
            }
        }
        return notes;
    }

    double timeOf(qsizetype step) const
    {
        const double lateness = step % 2 == 1 ? (m_swing - 50) / 50.0 : 0;
        return (step + lateness) * 60 / m_tempo / m_stepsPerBeat;
    }

    int m_tempo = 120;
    int m_stepsPerBeat = 2;
    int m_stepsPerBar = 8;
    int m_swing = 50;
    std::map<const Instrument*, Part> m_parts;
    QString m_complaint;
};

} // namespace

Result<Score> readScore(const QString& text)
{
    return ScoreReader().read(text);
}

namespace {

Score builtInScore(const QString& name)
{
    thread_local QHash<QString, Score> known;
    if (!known.contains(name)) {
        QFile file(":/music/" + name + ".tune");
        const Result<Score> score = readScore(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        if (!score)
            qWarning("%s: %s", qPrintable(file.fileName()), qPrintable(score.failure().message));
        known.insert(name, score ? *score : Score());
    }
    return known.value(name);
}

} // namespace

Score scoreOf(const Tune& tune)
{
    return builtInScore(tune.name);
}

Score scoreOf(Sound sound)
{
    return builtInScore("effects/" + QString(soundNames[sound]));
}

} // namespace puertas
