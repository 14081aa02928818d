#include "app/devices/audio/instrument.h"

#include <algorithm>

namespace puertas {
namespace {

// clang-format off
constexpr std::array orchestra{
    Instrument{.name = u"flute", .attack = 0.03f, .release = 0.14f,
               .partials = {{{1, 0.75f, 2.5f}, {2, 0.2f, 1.2f}, {3, 0.08f, 0.6f}, {4, 0.02f, 0.3f}}},
               .noise = {2, 0.06f, 0.06f}, .vibrato = 0.005f},
    Instrument{.name = u"reed", .attack = 0.014f, .release = 0.06f,
               .partials = {{{1, 0.65f, 1.5f}, {2, 0.04f, 1}, {3, 0.3f, 0.8f}, {5, 0.13f, 0.5f}, {7, 0.05f, 0.3f}}},
               .vibrato = 0.004f},
    Instrument{.name = u"brass", .attack = 0.01f, .release = 0.06f,
               .partials = {{{1, 0.55f, 1.2f}, {2, 0.32f, 0.8f}, {3, 0.2f, 0.5f}, {4, 0.11f, 0.3f}, {5, 0.06f, 0.2f}}},
               .vibrato = 0.004f},
    Instrument{.name = u"ghost", .attack = 0.07f, .release = 0.25f,
               .partials = {{{1, 0.85f, 4}, {2, 0.1f, 3}, {3, 0.04f, 2}}}, .vibrato = 0.014f},
    Instrument{.name = u"strings", .attack = 0.35f, .release = 0.5f,
               .partials = {{{0.998f, 0.45f, 5}, {1.002f, 0.25f, 5}, {2.003f, 0.2f, 4}, {2.996f, 0.1f, 3}}}},
    Instrument{.name = u"pluck", .release = 0.12f,
               .partials = {{{1, 0.6f, 0.3f}, {2, 0.3f, 0.16f}, {3, 0.18f, 0.1f}, {4, 0.1f, 0.06f}, {5, 0.05f, 0.04f}}}},
    Instrument{.name = u"bell", .attack = 0.002f, .release = 0.6f,
               .partials = {{{1, 0.7f, 0.35f}, {2, 0.2f, 0.2f}, {3.01f, 0.08f, 0.12f}, {5.4f, 0.05f, 0.04f}}}},
    Instrument{.name = u"marimba", .attack = 0.002f, .release = 0.2f,
               .partials = {{{1, 0.85f, 0.11f}, {4, 0.22f, 0.035f}, {9.2f, 0.04f, 0.012f}}}},
    // Its overtones carry the line on speakers too small for the fundamental.
    Instrument{.name = u"bass", .attack = 0.006f, .release = 0.05f,
               .partials = {{{1, 0.62f, 0.7f}, {2, 0.36f, 0.4f}, {3, 0.18f, 0.22f}, {4, 0.09f, 0.12f}, {5, 0.04f, 0.08f}}}},
    Instrument{.name = u"kick", .attack = 0.002f,
               .partials = {{{1, 0.9f, 0.05f}, {2, 0.15f, 0.02f}}}, .punch = 2, .naturalPitch = 33},
    Instrument{.name = u"snare", .attack = 0.001f, .partials = {{{1, 0.4f, 0.025f}}},
               .noise = {14, 1.1f, 0.035f}, .punch = 0.4f, .naturalPitch = 54},
    Instrument{.name = u"hat", .attack = 0.002f, .release = 0.03f, .noise = {4, 0.8f, 0.016f}, .naturalPitch = 93},
    Instrument{.name = u"block", .attack = 0.001f, .release = 0.03f,
               .partials = {{{1, 0.8f, 0.014f}, {2.6f, 0.25f, 0.007f}}}, .noise = {3, 0.3f, 0.004f}, .naturalPitch = 81},
    Instrument{.name = u"wind", .attack = 0.008f, .release = 0.25f, .noise = {1, 3, 0.22f}},
};
// clang-format on

} // namespace

const Instrument* findInstrument(QStringView name)
{
    const auto found = std::ranges::find(orchestra, name, &Instrument::name);
    return found == orchestra.end() ? nullptr : &*found;
}

} // namespace puertas
