#include "resources/translating/messagefinder.h"

#include "resources/language/languages.h"

#include <QRegularExpression>

#include <map>

namespace puertas {
namespace {

/// Without what painting changes: mnemonics, marks of direction, and where the lines break. Chinese breaks
/// them between any two characters.
QString asPainted(QString text)
{
    static const QRegularExpression unseen(R"([&\p{Cf}])");
    static const QRegularExpression besideIdeograph(R"((?<=[\x{2e80}-\x{ffef}]) | (?=[\x{2e80}-\x{ffef}]))");
    return text.remove(unseen).simplified().remove(besideIdeograph);
}

/// Whether there are letters on both sides of a place. Beside a placeholder, a space parts them.
bool isAmidWords(const QString& text, qsizetype at, bool isBesidePlaceholder)
{
    const QStringView before = QStringView(text).first(at);
    const QStringView after = QStringView(text).sliced(at);
    const auto joins = [](QStringView left, QStringView right) {
        return !left.isEmpty() && !right.isEmpty() && left.back().isLetter() && right.front().isLetter();
    };
    if (isBesidePlaceholder)
        return joins(before, after) && after.front().script() != QChar::Script_Han &&
               before.back().script() != QChar::Script_Han;
    return joins(before.trimmed(), after.trimmed());
}

/// Blanks out the pieces, if the text has them all in that order.
bool takeOut(const QStringList& pieces, QString& text)
{
    QString left = text;
    qsizetype at = 0;
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        const QString& piece = pieces[index];
        if (piece.isEmpty())
            continue;
        at = text.indexOf(piece, at);
        while (at >= 0 && (isAmidWords(text, at, index > 0) ||
                           isAmidWords(text, at + piece.size(), index + 1 < pieces.size())))
            at = text.indexOf(piece, at + 1);
        if (at < 0)
            return false;
        left.replace(at, piece.size(), QString(piece.size(), QChar::Null));
        at += piece.size();
    }
    text = left;
    return true;
}

} // namespace

MessageFinder::MessageFinder(const Languages& languages)
{
    const Phrasebook own({languages.current()});
    std::map<QStringList, std::vector<Found>> byPieces;
    for (const CataloguePart part : catalogueParts) {
        for (const ts::Message& message : messagesOf(part)) {
            for (const QString& form : languages.phrasebook().formsOf(message)) {
                QStringList pieces = form.split(placeholderPattern());
                std::ranges::transform(pieces, pieces.begin(), asPainted);
                if (!pieces.join(QString()).isEmpty())
                    byPieces[pieces].push_back({&message, part, own.stateOf(message)});
            }
        }
    }
    for (const auto& [pieces, messages] : byPieces)
        m_patterns.push_back({pieces, messages});
    std::ranges::stable_sort(m_patterns, std::greater(),
                             [](const Pattern& pattern) { return pattern.pieces.join(QString()).size(); });
}

const MessageFinder::Reading& MessageFinder::read(const QString& text)
{
    if (const auto known = m_readings.constFind(text); known != m_readings.cend())
        return *known;
    const auto add = [](Reading& reading, const Pattern& pattern) {
        std::ranges::copy(pattern.messages, std::back_inserter(reading.found));
        reading.state = std::max(reading.state, std::ranges::min(pattern.messages, {}, &Found::state).state);
    };
    Reading reading;
    const QString whole = asPainted(text);
    QString left = whole;
    for (const Pattern& pattern : m_patterns)
        if (takeOut(pattern.pieces, left))
            add(reading, pattern);
    if (left.size() > 1 && left.endsWith(u'…')) {
        const auto begun =
            std::ranges::find_if(m_patterns, [start = whole.chopped(1)](const Pattern& pattern) {
                return pattern.pieces.first().startsWith(start);
            });
        if (begun != m_patterns.end())
            add(reading = {.found = {}, .isElided = true}, *begun);
    }
    return m_readings[text] = reading;
}

} // namespace puertas
