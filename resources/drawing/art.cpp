#include "resources/drawing/art.h"

#include <QPainter>
#include <QWidget>

#include <cmath>
#include <map>

namespace puertas {
namespace {

const Art plainArt;
thread_local const Art* artInScope = nullptr;

std::map<const QObject*, Art>& dressedWidgets()
{
    static std::map<const QObject*, Art> all;
    return all;
}

/// As the WCAG defines it, from 0 to 1.
double luminanceOf(const QColor& color)
{
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

QColor withLuminance(const QColor& color, double wanted)
{
    QColor shade;
    float lightness = 0.5F;
    for (int halvings = 2; halvings <= 11; ++halvings) {
        shade = QColor::fromHslF(color.hslHueF(), color.hslSaturationF(), lightness).toRgb();
        lightness += std::ldexp(luminanceOf(shade) < wanted ? 1.0F : -1.0F, -halvings);
    }
    return shade;
}

} // namespace

const Art& Art::of(const QWidget& widget)
{
    for (const QObject* around = &widget; around; around = around->parent())
        if (const auto found = dressedWidgets().find(around); found != dressedWidgets().end())
            return found->second;
    return plainArt;
}

const Art& Art::of(const QPainter& painter)
{
    if (artInScope)
        return *artInScope;
    return painter.device()->devType() == QInternal::Widget ? of(*static_cast<QWidget*>(painter.device()))
                                                            : plainArt;
}

void Art::dress(QWidget& widget) const
{
    if (dressedWidgets().insert_or_assign(&widget, *this).second)
        QObject::connect(&widget, &QObject::destroyed, [](QObject* gone) { dressedWidgets().erase(gone); });
    widget.update();
}

ArtScope::ArtScope(const Art& art) : m_outer(std::exchange(artInScope, &art)) {}

ArtScope::~ArtScope()
{
    artInScope = m_outer;
}

Shades::Shades(Skin::Rgb background)
{
    constexpr double lightestDeep = 0.03;
    const QColor wanted(background);
    const double base = std::min(luminanceOf(wanted), lightestDeep);
    deep = base < lightestDeep ? wanted : withLuminance(wanted, base);
    panel = withLuminance(wanted, base + 0.022);
    raised = withLuminance(wanted, base + 0.065);
}

QColor legibleAccent(Skin::Rgb accent)
{
    constexpr double darkest = 0.45;
    const QColor wanted(accent);
    return luminanceOf(wanted) < darkest ? withLuminance(wanted, darkest) : wanted;
}

} // namespace puertas
