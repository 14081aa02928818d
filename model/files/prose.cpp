#include "model/files/prose.h"

#include <QRegularExpression>

namespace puertas::files::prose {
namespace {

constexpr auto anyCase =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

/// It stands apart, has a vowel, no capital after a small letter and no letter three times running, and may
/// end a sentence.
const QRegularExpression& word()
{
    static const QRegularExpression pattern(
        R"((?<![\p{L}.#%*_])(?-i:(?!\p{L}*\p{Ll}\p{Lu}))(?!\p{L}*(\p{L})\1\1)(?=\p{L}*[^\P{L}b-df-hj-np-tv-xz])\p{L}{3,}+(?:\.{1,3}(?=\s|$)|(?![.#%*_])))",
        anyCase);
    return pattern;
}

const QRegularExpression& legendEntry()
{
    static const QRegularExpression pattern(
        R"((?<![^\s,;"(])\S\d?(?: ?[=:] *| [-–→] )(?=\p{L}{3}|C4\b|\(\d))", anyCase);
    return pattern;
}

bool countsUp(const QStringList& labels, int modulus)
{
    const auto numberIn = [](const QString& label) {
        if (label.size() == 1 && label[0].isLetter())
            return label[0].toUpper().unicode() - 'A';
        bool isNumber = false;
        const int number = label.sliced(label[0].isLetter()).toInt(&isNumber);
        return isNumber ? number : -1;
    };
    const int first = numberIn(labels.first());
    if (first != 0 && (first != 1 || !labels.first().back().isDigit()))
        return false;
    for (int i = 0; i < labels.size(); ++i)
        if (numberIn(labels[i]) != (first + i) % modulus)
            return false;
    return labels.size() > 1;
}

} // namespace

bool hasWords(QStringView text)
{
    return text.toString().contains(word()) || isLegendEntry(text);
}

bool isLegendEntry(QStringView text)
{
    return text.toString().contains(legendEntry());
}

int looseSymbols(QStringView text)
{
    static const QRegularExpression symbol("[._#%*HPSMLCG]", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression shortWord(R"((?<!\S)(?=\p{L}?[aeiouy])\p{L}{2}(?!\S))", anyCase);
    return int(text.toString().remove(legendEntry()).remove(word()).remove(shortWord).count(symbol));
}

bool isAxis(QStringView text)
{
    static const QRegularExpression name(R"(^(?:[xy](?: ?[/\\] ?[xy])?(?![\p{L}\d])|[↑↓])[\s↑→↓^>:-]*)",
                                         anyCase);
    static const QRegularExpression gap(R"([\s|,;"\[\]]+)");
    QString rest = text.toString();
    const qsizetype whole = rest.size();
    if (rest.remove(name).isEmpty())
        return whole > 1 || text.compare(u"y", Qt::CaseInsensitive) == 0;

    QStringList labels = rest.split(gap, Qt::SkipEmptyParts);
    if (labels.size() > 2 && name.match(labels.last()).capturedLength() == labels.last().size() &&
        labels.first() != "A")
        labels.removeLast();
    if (labels.size() != 1)
        return !labels.isEmpty() && countsUp(labels, std::numeric_limits<int>::max());
    const QStringList characters = labels.first().split(QString(), Qt::SkipEmptyParts);
    return countsUp(characters, characters.first()[0].isDigit() ? 10 : 26);
}

} // namespace puertas::files::prose
