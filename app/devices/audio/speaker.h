#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace puertas {

class Mixer;

/// The system's default output, fed by a mixer. Opening and closing are slow, so they happen in order on
/// another thread, and the calls return at once.
class Speaker : public QObject {
    Q_OBJECT

public:
    /// The mixer must outlive the speaker.
    explicit Speaker(Mixer& mixer);
    ~Speaker() override;

    /// Leaves a working device alone, and replaces one that has disappeared.
    void open();
    void close();
    bool isOpen() const { return m_open; }

signals:
    /// open() found no SDL or no device. Emitted from the other thread.
    void failed();

private:
    class Device;

    Mixer& m_mixer;
    std::unique_ptr<Device> m_device; ///< Only the worker touches it.
    std::atomic_bool m_open = false;
    QThreadPool m_worker;
};

} // namespace puertas
