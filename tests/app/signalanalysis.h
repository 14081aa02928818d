#pragma once

#include "app/devices/audio/sound.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <optional>
#include <vector>

/// Measurements of sound, which know nothing of the notes that made it.
namespace puertas::test {

using Waveform = std::vector<float>;
using Excerpt = std::span<const float>;

inline std::size_t samplesIn(double seconds)
{
    return std::size_t(std::lround(seconds * sampleRate));
}

inline Excerpt excerpt(const Waveform& sound, double start, double seconds)
{
    return Excerpt(sound).subspan(samplesIn(start), samplesIn(seconds));
}

/// The second at which a part occurs, sample for sample, in a whole.
inline std::optional<double> whenHeard(Excerpt part, Excerpt whole)
{
    const auto found = std::search(whole.begin(), whole.end(), part.begin(), part.end());
    if (found == whole.end())
        return std::nullopt;
    return double(found - whole.begin()) / sampleRate;
}

inline float peakOf(Excerpt sound)
{
    float peak = 0;
    for (const float sample : sound)
        peak = std::isfinite(sample) ? std::max(peak, std::abs(sample)) : INFINITY;
    return peak;
}

/// The root mean square.
inline double loudnessOf(Excerpt sound)
{
    double energy = 0;
    for (const float sample : sound)
        energy += sample * sample;
    return std::sqrt(energy / double(sound.size()));
}

/// The largest jump from one sample to the next. A click is a large one.
inline float sharpestEdgeOf(Excerpt sound)
{
    float edge = 0;
    for (std::size_t i = 1; i < sound.size(); ++i)
        edge = std::max(edge, std::abs(sound[i] - sound[i - 1]));
    return edge;
}

/// The strongest frequency in a band, to the nearest hertz.
inline int pitchOf(Excerpt sound, int lowest, int highest)
{
    std::vector<double> strengths;
    for (int hertz = lowest; hertz <= highest; ++hertz) {
        // Goertzel's recurrence, which gives one term of a Fourier transform.
        const double coefficient = 2 * std::cos(2 * std::numbers::pi * hertz / sampleRate);
        double last = 0;
        double beforeLast = 0;
        for (const float sample : sound) {
            const double next = sample + coefficient * last - beforeLast;
            beforeLast = last;
            last = next;
        }
        strengths.push_back(last * last + beforeLast * beforeLast - coefficient * last * beforeLast);
    }
    return lowest + int(std::ranges::max_element(strengths) - strengths.begin());
}

/// The beats a minute, within a range, whose grid of half beats best fits the rises in loudness.
inline int tempoOf(Excerpt sound, int slowest, int fastest)
{
    constexpr std::size_t frame = sampleRate / 50;
    std::vector<double> rises;
    double before = 0;
    for (std::size_t at = 0; at + frame <= sound.size(); at += frame) {
        const double loudness = loudnessOf(sound.subspan(at, frame));
        rises.push_back(std::max(0.0, loudness - before));
        before = loudness;
    }

    std::vector<double> fits;
    for (int tempo = slowest; tempo <= fastest; ++tempo) {
        const double radiansPerFrame = 2 * std::numbers::pi * (2 * tempo / 60.0) * frame / sampleRate;
        std::complex<double> sum;
        for (std::size_t i = 0; i < rises.size(); ++i)
            sum += std::polar(rises[i], radiansPerFrame * double(i));
        fits.push_back(std::abs(sum));
    }
    return slowest + int(std::ranges::max_element(fits) - fits.begin());
}

} // namespace puertas::test
