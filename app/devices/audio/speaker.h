#pragma once

#include <QObject>

#include <memory>

namespace puertas {

class Mixer;

/// The system's default output, fed by a mixer.
///
/// Opening and closing are slow, and never end while the sound server is suspended. So they happen on a
/// thread that owns all it uses, and follows the latest order. The calls return at once, and the destructor
/// waits only briefly.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(std::shared_ptr<Mixer> mixer);
    ~Speaker() override;

    /// Leaves a working device alone, and replaces one that has disappeared.
    void open();
    void close();
    /// Whether a device has ever opened.
    bool hasWorked() const;

signals:
    /// open() found no SDL or no device. Emitted from the other thread.
    void failed();

private:
    class Line;
    std::shared_ptr<Line> m_line;
};

} // namespace puertas
