#include "model/files/skinjson.h"

#include "model/rules/core/limits.h"

#include <QRegularExpression>

namespace puertas::files {
namespace {

PackPicture readPicture(const JsonNode& node)
{
    // Encoders wrap their lines, and some put a header for the web in front.
    static const QRegularExpression wrapping(R"(\Adata:[\w/+]*;base64,|\s++)");
    const auto bytes = QByteArray::fromBase64Encoding(node.text().remove(wrapping).toLatin1(),
                                                      QByteArray::AbortOnBase64DecodingErrors);
    const Result<PackPicture> picture = PackPicture::of(*bytes);
    if (!picture)
        node.fail(picture.failure().message);
    return *picture;
}

std::optional<Skin::Rgb> readColor(const JsonNode& node)
{
    static const QRegularExpression hexadecimal(R"(\A#[[:xdigit:]]{6}\z)");
    if (!node)
        return std::nullopt;
    if (!node.value().toString().contains(hexadecimal))
        node.failAsNoneOf("#000000 … #ffffff");
    return node.text().sliced(1).toUInt(nullptr, 16);
}

QString textOfColor(std::optional<Skin::Rgb> color)
{
    return color ? QString("#%1").arg(*color, 6, 16, QChar('0')) : QString();
}

} // namespace

void readPictures(const JsonNode& node, Skin& skin)
{
    static const QRegularExpression plainName(R"(\A[\p{L}\p{N}_-]{1,64}\z)");
    Skin read = skin;
    for (const QString& name : node.keysOtherThan({}).keys()) {
        if (!name.contains(plainName))
            node[name.left(limits::nameLength)].fail(
                Tr::tr("El nombre de una imagen lleva hasta 64 letras, números y guiones, sin extensión."));
        read.pictures.insert(name, readPicture(node[name]));
        if (const auto limit = exceededLimit(read))
            node.fail(limit->message);
    }
    skin = read;
}

void readColors(const JsonNode& node, Skin& skin)
{
    node.requireOnly({"background", "accent"});
    std::tie(skin.background, skin.accent) =
        std::pair{readColor(node["background"]), readColor(node["accent"])};
}

void readDrawings(const JsonNode& node, Skin& skin)
{
    const QStringList places{Skin::chart, Skin::closing};
    node.requireOnly(places);
    QMap<QString, QString> drawings;
    for (const QString& slot : places)
        if (const QString stem = node[slot].optionalText(limits::nameLength); !stem.isEmpty())
            drawings[slot] = stem;
    skin.drawings = drawings;
}

void addColorsAndTune(ObjectText& pack, const Skin& skin)
{
    if (skin.background || skin.accent)
        pack.addText("colors", ObjectText()
                                   .addIfAny("background", textOfColor(skin.background))
                                   .addIfAny("accent", textOfColor(skin.accent))
                                   .inOneLine());
    if (skin.tune)
        pack.add("tune", tuneNames[*skin.tune]);
}

void addPictures(ObjectText& pack, const Skin& skin)
{
    ObjectText drawings;
    for (const auto& [slot, stem] : skin.drawings.asKeyValueRange())
        drawings.add(slot, stem);
    if (!skin.drawings.isEmpty())
        pack.addText("drawings", drawings.inOneLine());

    ObjectText pictures;
    for (const auto& [name, picture] : skin.pictures.asKeyValueRange())
        pictures.addText(name, '"' + picture.bytes().toBase64() + '"');
    if (!skin.pictures.isEmpty())
        pack.addText("pictures", pictures.inLines());
}

} // namespace puertas::files
