#include "app/devices/audio/speaker.h"

#include "app/devices/audio/mixer.h"
#include "app/devices/sdl/sdl.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace puertas {

namespace {

class AudioDevice {
public:
    explicit AudioDevice(Mixer& mixer)
    {
        if (!m_sdl)
            return;
        SDL_AudioSpec format{};
        format.freq = sampleRate;
        format.format = AUDIO_F32SYS;
        format.channels = 1;
        format.samples = 1024; // 23 ms: an effect still seems to come with its key.
        format.userdata = &mixer;
        format.callback = [](void* source, Uint8* bytes, int size) {
            static_cast<Mixer*>(source)->render({reinterpret_cast<float*>(bytes), size / sizeof(float)});
        };
        m_id = m_sdl->OpenAudioDevice(nullptr, SDL_FALSE, &format, nullptr, 0);
        if (m_id != 0)
            m_sdl->PauseAudioDevice(m_id, SDL_FALSE);
    }

    ~AudioDevice()
    {
        if (m_id != 0)
            m_sdl->CloseAudioDevice(m_id);
    }

    bool isPlaying() const { return m_id != 0 && m_sdl->GetAudioDeviceStatus(m_id) == SDL_AUDIO_PLAYING; }

private:
    const std::unique_ptr<Sdl> m_sdl = Sdl::start(SDL_INIT_AUDIO);
    SDL_AudioDeviceID m_id = 0;
};

} // namespace

/// What the speaker shares with its thread. Some systems tie a device to the thread that opened it, so there
/// is one, from the first order on.
class Speaker::Line : public std::enable_shared_from_this<Line> {
public:
    enum class Order { Open, Close, End };

    Line(Speaker& speaker, std::shared_ptr<Mixer> mixer) : m_speaker(&speaker), m_mixer(std::move(mixer)) {}

    void give(Order order)
    {
        const std::lock_guard lock(m_mutex);
        m_order = order;
        if (!m_thread.joinable())
            m_thread = std::thread([self = shared_from_this()] { self->obey(); });
        m_news.notify_all();
    }

    void end()
    {
        if (!m_thread.joinable())
            return;
        give(Order::End);
        std::unique_lock lock(m_mutex);
        m_speaker = nullptr;
        const bool hasEnded =
            m_news.wait_for(lock, std::chrono::milliseconds(500), [this] { return m_hasEnded; });
        lock.unlock();
        hasEnded ? m_thread.join() : m_thread.detach();
    }

    std::atomic_bool hasWorked = false;

private:
    Order nextOrder()
    {
        std::unique_lock lock(m_mutex);
        m_news.wait(lock, [this] { return m_order.has_value(); });
        return *std::exchange(m_order, std::nullopt);
    }

    void obey()
    {
        std::unique_ptr<AudioDevice> device;
        for (Order order = nextOrder(); order != Order::End; order = nextOrder()) {
            if (order == Order::Open && device && device->isPlaying())
                continue;
            device.reset(); // SDL has to shut down to look for devices afresh.
            if (order == Order::Open)
                device = std::make_unique<AudioDevice>(*m_mixer);
            const bool isOpen = device && device->isPlaying();
            hasWorked = hasWorked || isOpen;
            if (order == Order::Open && !isOpen) {
                device.reset();
                if (const std::lock_guard lock(m_mutex); m_speaker)
                    emit m_speaker->failed();
            }
        }
        device.reset();
        const std::lock_guard lock(m_mutex);
        m_hasEnded = true;
        m_news.notify_all();
    }

    std::mutex m_mutex;
    std::condition_variable m_news;
    Speaker* m_speaker;
    std::shared_ptr<Mixer> m_mixer;
    std::optional<Order> m_order;
    bool m_hasEnded = false;
    std::thread m_thread;
};

Speaker::Speaker(std::shared_ptr<Mixer> mixer) : m_line(std::make_shared<Line>(*this, std::move(mixer))) {}

Speaker::~Speaker()
{
    m_line->end();
}

void Speaker::open()
{
    m_line->give(Line::Order::Open);
}

void Speaker::close()
{
    m_line->give(Line::Order::Close);
}

bool Speaker::hasWorked() const
{
    return m_line->hasWorked;
}

} // namespace puertas
