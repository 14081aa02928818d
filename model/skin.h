#pragma once

#include "model/core/result.h"
#include "model/rules/core/names.h"

#include <QMap>
#include <QSize>

namespace puertas {

/// A PNG or a JPEG that is known, without having been decoded, to be whole and within the limits.
class PackPicture {
public:
    static Result<PackPicture> of(const QByteArray& bytes);

    const QByteArray& bytes() const { return m_bytes; }
    /// As QImageReader calls it.
    const char* format() const;
    QSize size() const { return m_size; }
    const QString& digest() const { return m_digest; }

    bool operator==(const PackPicture& other) const { return m_digest == other.m_digest; }

private:
    QByteArray m_bytes;
    QSize m_size;
    QString m_digest;
};

enum class TuneId { Menu, Halloween, Tower, Snake };
inline constexpr auto tuneNames = namesOf<TuneId>("menu", "halloween", "tower", "snake");

/// How a pack looks and sounds.
struct Skin {
    using Rgb = quint32; ///< 0xRRGGBB

    static inline const QString cover = "cover";
    static inline const QString closing = "closing";
    static inline const QString chart = "map";

    /// By name: one of the three above, a sprite's, or any other for a portrait or an ornament.
    QMap<QString, PackPicture> pictures = {};
    std::optional<Rgb> background = {};
    std::optional<Rgb> accent = {};
    std::optional<TuneId> tune = {};
    /// For `closing` and `chart`, the name of a built-in drawing that serves in place of a picture.
    QMap<QString, QString> drawings = {};

    /// The name of the picture or the drawing that fills one of those places. Empty if none does.
    QString stemFor(const QString& slot) const
    {
        return pictures.contains(slot) ? slot : drawings.value(slot);
    }
    bool hasChart() const { return !stemFor(chart).isEmpty(); }

    bool operator==(const Skin&) const = default;
};

std::optional<Failure> exceededLimit(const Skin& skin);

} // namespace puertas
