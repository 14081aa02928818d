#include "app/web/pagesounds.h"

#include "app/devices/audio/mixer.h"

#include <QJsonArray>

#include <cmath>
#include <numeric>

namespace puertas::web {

PageSounds synthesiseSounds()
{
    constexpr int faintest = 6; // Over 50 dB down.
    PageSounds sounds;
    for (const Sound sound : soundNames.values()) {
        const qsizetype start = sounds.samples.size();
        Mixer mixer;
        mixer.play(sound);
        for (std::array<float, sampleRate / PageSounds::rate> few{}; !mixer.isSilent();) {
            mixer.render(few);
            const float level = std::reduce(few.begin(), few.end()) / few.size();
            sounds.samples += char(std::lround(std::copysign(127 * std::sqrt(std::abs(level)), level)));
        }
        while (sounds.samples.size() > start && std::abs(qint8(sounds.samples.back())) < faintest)
            sounds.samples.chop(1);
        sounds.places[soundNames[sound]] = QJsonArray{start, sounds.samples.size() - start};
    }
    return sounds;
}

} // namespace puertas::web
