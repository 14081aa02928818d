#pragma once

#include <QHash>
#include <QImage>

#include <optional>
#include <vector>

struct GifFileType;

namespace puertas {

/// Makes a looping GIF through giflib. All its frames share one palette, and each holds only what changed.
class GifWriter {
public:
    /// The samples set the size and the palette. Frames are like them, in RGB32.
    explicit GifWriter(const std::vector<QImage>& samples);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    void add(const QImage& frame, int hundredths);
    /// Nothing if the library has failed.
    std::optional<QByteArray> finish();

private:
    uchar indexOf(QRgb color);
    void check(int status);

    QByteArray m_bytes;
    GifFileType* m_file;
    QList<QRgb> m_palette;
    QHash<QRgb, uchar> m_indices;
    QImage m_shown;
    bool m_hasFailed = false;
};

} // namespace puertas
