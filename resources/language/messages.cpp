#include "resources/language/messages.h"
#include "model/core/tr.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace puertas {
namespace {

const std::array<QString, catalogueParts.size()> partSuffixes{"", "-stories", "-editor"};

std::set<QString> placeholdersIn(const QString& text, bool isPlural)
{
    std::set<QString> found;
    if (text.contains('%'))
        for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(text))
            if (!isPlural || match.captured(1) != "n")
                found.insert(match.captured(1));
    return found;
}

} // namespace

QString nameOf(CataloguePart part)
{
    switch (part) {
    //: A part of a translation: all that players see, but for the stories.
    case CataloguePart::Game: return Tr::tr("juego");
    //: A part of a translation: the campaigns' names, tips and scenes.
    case CataloguePart::Stories: return Tr::tr("historias");
    case CataloguePart::Editor: break;
    }
    //: A part of a translation: the level editor and the command line.
    return Tr::tr("editor");
}

QString catalogueName(CataloguePart part, const QString& code)
{
    return "puertas" + partSuffixes[std::size_t(part)] + '_' + code;
}

QString pathOfPart(CataloguePart part, const QString& siblingPath)
{
    static const QRegularExpression sides("^(.*?)(?:-stories|-editor)?([_.].*|)$");
    const QFileInfo sibling(siblingPath);
    const QRegularExpressionMatch name = sides.match(sibling.fileName());
    return sibling.dir().filePath(name.captured(1) + partSuffixes[std::size_t(part)] + name.captured(2));
}

bool isNamedAsCatalogue(const QString& path)
{
    const QString code = languageOfCatalogue(path);
    return !code.isEmpty() && std::ranges::any_of(catalogueParts, [&](CataloguePart part) {
        return QFileInfo(path).completeBaseName() == catalogueName(part, code);
    });
}

QString languageOfCatalogue(const QString& path)
{
    return QFileInfo(path).completeBaseName().section('_', 1);
}

const std::vector<ts::Message>& messagesOf(CataloguePart part)
{
    static const auto all = [] {
        std::array<std::vector<ts::Message>, catalogueParts.size()> loaded;
        for (const CataloguePart each : catalogueParts)
            loaded[std::size_t(each)] =
                ts::load(":/translations/" + catalogueName(each, "en") + ".ts")->messages;
        return loaded;
    }();
    return all[std::size_t(part)];
}

const QRegularExpression& placeholderPattern()
{
    static const QRegularExpression pattern("%L?([1-9](?![0-9])|n)");
    return pattern;
}

bool keepsPlaceholders(const QString& source, const QString& translation, bool isPlural)
{
    return placeholdersIn(source, isPlural) == placeholdersIn(translation, isPlural);
}

} // namespace puertas
