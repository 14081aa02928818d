#include "resources/drawing/clip.h"

#include "model/core/tr.h"
#include "model/files/disk.h"
#include "resources/drawing/footage.h"
#include "resources/drawing/gifwriter.h"
#include "resources/drawing/levelpicture.h"

#include <QPainter>
#include <QtMath>

namespace puertas {
namespace {

constexpr QSize largestClip(720, 600);
constexpr int mostClipFrames = 750;
// In hundredths of a second.
constexpr int clipOpeningTime = 80;
constexpr int clipClosingTime = 200;

/// Paints a footage's frames, in order.
class Projector {
public:
    Projector(Footage footage, const Art& art) : m_footage(std::move(footage)), m_art(art)
    {
        const QSize natural = framedBounds(m_footage.level).size().toSize();
        m_backdrop =
            QImage(natural.scaled(natural.boundedTo(largestClip), Qt::KeepAspectRatio).expandedTo({64, 64}),
                   QImage::Format_RGB32);
        QPainter painter(&m_backdrop);
        paintBackdrop(painter, m_footage.level, frame(painter, m_footage.level, m_backdrop.rect()));
    }

    /// So far through the game, from 0 to 1.
    QImage frameAt(qreal share) const
    {
        QImage image = m_backdrop;
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        frame(painter, m_footage.level, image.rect());
        m_footage.paint(painter, std::round(100 * share * m_footage.steps) / 100);
        painter.end();
        return titled(image, infoOf(m_footage.level), m_art);
    }

private:
    Footage m_footage;
    const Art& m_art;
    QImage m_backdrop;
};

} // namespace

std::optional<Failure> saveClip(const QString& path, const Replay& replay, const Art& art)
{
    const ArtScope scope(art);
    const Footage footage = footageOf(replay);
    const int frames = std::clamp(qCeil(footage.steps * footage.framesPerStep), 1, mostClipFrames);

    constexpr int sampleCount = 8;
    const Projector preview(footage, art);
    std::vector<QImage> samples;
    for (int sample = 0; sample <= sampleCount; ++sample)
        samples.push_back(preview.frameAt(qreal(sample) / sampleCount));

    const Projector projector(footage, art);
    GifWriter gif(samples);
    for (int frame = 0; frame <= frames; ++frame)
        gif.add(projector.frameAt(qreal(frame) / frames), frame == 0        ? clipOpeningTime
                                                          : frame == frames ? clipClosingTime
                                                                            : Footage::frameTime);
    const std::optional<QByteArray> bytes = gif.finish();
    return bytes ? files::saveBytes(path, *bytes) : files::inFile(path, {Tr::tr("No se pudo armar el GIF.")});
}

} // namespace puertas
