#include "app/devices/audio/speaker.h"

#include "app/devices/audio/mixer.h"
#include "app/devices/sdl/sdl.h"

namespace puertas {

class Speaker::Device {
public:
    explicit Device(Mixer& mixer)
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

    ~Device()
    {
        if (m_id != 0)
            m_sdl->CloseAudioDevice(m_id);
    }

    bool isPlaying() const { return m_id != 0 && m_sdl->GetAudioDeviceStatus(m_id) == SDL_AUDIO_PLAYING; }

private:
    const std::unique_ptr<Sdl> m_sdl = Sdl::start(SDL_INIT_AUDIO);
    SDL_AudioDeviceID m_id = 0;
};

Speaker::Speaker(Mixer& mixer) : m_mixer(mixer)
{
    // Some systems tie a device to the thread that opened it, so there is one thread and it stays.
    m_worker.setMaxThreadCount(1);
    m_worker.setExpiryTimeout(-1);
}

Speaker::~Speaker()
{
    m_worker.clear();
    if (m_open || m_worker.activeThreadCount() > 0)
        close();
    m_worker.waitForDone();
}

void Speaker::open()
{
    m_worker.start([this] {
        if (m_device && m_device->isPlaying())
            return;
        m_device.reset(); // SDL has to shut down to look for devices afresh.
        m_device = std::make_unique<Device>(m_mixer);
        m_open = m_device->isPlaying();
        if (!m_open) {
            m_device.reset();
            emit failed();
        }
    });
}

void Speaker::close()
{
    m_worker.start([this] {
        m_device.reset();
        m_open = false;
    });
}

} // namespace puertas
