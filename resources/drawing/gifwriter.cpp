#include "resources/drawing/gifwriter.h"

#include <gif_lib.h>

#include <array>
#include <cmath>
#include <functional>
#include <span>

namespace puertas {
namespace {

constexpr int gifColors = 256;
constexpr uchar unchangedIndex = gifColors - 1;

int distanceBetween(QRgb a, QRgb b)
{
    const auto squared = [](int difference) { return difference * difference; };
    return 3 * squared(qRed(a) - qRed(b)) + 4 * squared(qGreen(a) - qGreen(b)) +
           2 * squared(qBlue(a) - qBlue(b));
}

std::span<const QRgb> rowOf(const QImage& image, int y)
{
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), std::size_t(image.width())};
}

/// The art is flat, so its own colours beat any average. Each is the one worst served so far, for how much
/// of it there is.
QList<QRgb> paletteFor(const std::vector<QImage>& samples)
{
    QHash<QRgb, int> counts;
    for (const QImage& sample : samples)
        for (int y = 0; y < sample.height(); y += 2)
            for (const QRgb pixel : rowOf(sample, y))
                ++counts[pixel];
    std::vector<std::pair<QRgb, double>> candidates;
    for (const auto& [color, count] : counts.asKeyValueRange())
        candidates.emplace_back(color, std::sqrt(count));
    std::ranges::sort(candidates); // A hash's order differs from run to run.

    QList<QRgb> palette;
    std::vector<double> needs(candidates.size(), std::numeric_limits<double>::max());
    while (palette.size() < unchangedIndex) {
        palette << candidates[std::ranges::max_element(needs) - needs.begin()].first;
        for (std::size_t i = 0; i < needs.size(); ++i)
            needs[i] = std::min(needs[i],
                                candidates[i].second * distanceBetween(candidates[i].first, palette.last()));
    }
    return palette;
}

/// At least one pixel, since a frame cannot be empty.
QRect changeBetween(const QImage& before, const QImage& after)
{
    if (before.isNull())
        return after.rect();
    QRect change;
    for (int y = 0; y < after.height(); ++y) {
        const std::span old = rowOf(before, y);
        const std::span row = rowOf(after, y);
        const auto first = std::ranges::mismatch(row, old).in1;
        const auto end = std::mismatch(row.rbegin(), row.rend(), old.rbegin()).first.base();
        if (first < end)
            change |= QRect(int(first - row.begin()), y, int(end - first), 1);
    }
    return change.isEmpty() ? QRect(0, 0, 1, 1) : change;
}

int appendToBytes(GifFileType* file, const GifByteType* data, int size)
{
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(data), size);
    return size;
}

} // namespace

GifWriter::GifWriter(const std::vector<QImage>& samples)
    : m_file(EGifOpen(&m_bytes, appendToBytes, nullptr)), m_palette(paletteFor(samples))
{
    std::array<GifColorType, gifColors> colors{};
    std::ranges::transform(m_palette, colors.begin(), [](QRgb color) {
        return GifColorType{uchar(qRed(color)), uchar(qGreen(color)), uchar(qBlue(color))};
    });
    const ColorMapObject map{gifColors, 8, false, colors.data()};
    EGifSetGifVersion(m_file, true);
    check(EGifPutScreenDesc(m_file, samples.front().width(), samples.front().height(), 8, 0, &map));

    constexpr QByteArrayView loopingMark = "NETSCAPE2.0";
    constexpr std::array<uchar, 3> forEver{1, 0, 0};
    check(EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(m_file, loopingMark.size(), loopingMark.data()));
    check(EGifPutExtensionBlock(m_file, forEver.size(), forEver.data()));
    check(EGifPutExtensionTrailer(m_file));
}

GifWriter::~GifWriter()
{
    EGifCloseFile(m_file, nullptr);
}

void GifWriter::add(const QImage& frame, int hundredths)
{
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchangedIndex};
    std::array<GifByteType, 4> block{};
    check(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, int(EGifGCBToExtension(&control, block.data())),
                           block.data()));

    const QRect change = changeBetween(m_shown, frame);
    check(EGifPutImageDesc(m_file, change.x(), change.y(), change.width(), change.height(), false, nullptr));
    std::vector<GifPixelType> line(change.width());
    for (int y = change.top(); y <= change.bottom(); ++y) {
        for (int x = change.left(); x <= change.right(); ++x) {
            const QRgb color = rowOf(frame, y)[x];
            line[x - change.left()] =
                !m_shown.isNull() && rowOf(m_shown, y)[x] == color ? unchangedIndex : indexOf(color);
        }
        check(EGifPutLine(m_file, line.data(), change.width()));
    }
    m_shown = frame;
}

std::optional<QByteArray> GifWriter::finish()
{
    check(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
    return m_hasFailed ? std::nullopt : std::optional(m_bytes);
}

uchar GifWriter::indexOf(QRgb color)
{
    auto known = m_indices.constFind(color);
    if (known == m_indices.cend())
        known =
            m_indices.insert(color, uchar(std::ranges::min_element(std::as_const(m_palette), {},
                                                                   std::bind_front(distanceBetween, color)) -
                                          m_palette.cbegin()));
    return *known;
}

void GifWriter::check(int status)
{
    m_hasFailed = m_hasFailed || status != GIF_OK;
}

} // namespace puertas
