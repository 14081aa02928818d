#include "resources/language/catalogue.h"

#include "model/files/disk.h"

#include <QRegularExpression>

#include <array>
#include <string_view>
#include <tuple>

namespace puertas {
namespace {

struct MovedContext {
    std::string_view now;
    const char* before;
};

/// A row for each class that was renamed, or that took over messages from another, since a release.
constexpr std::array movedContexts{
    MovedContext{"Puertas", "Tr"},
    MovedContext{"Puertas", "puertas::editor::TowerReport"},
    MovedContext{"puertas::editor::TimeBar", "puertas::editor::MapReport"},
    MovedContext{"Puertas", "puertas::editor::MapEditor"},
    MovedContext{"puertas::halloween::NightScene", "puertas::halloween::StreetScene"},
    MovedContext{"Puertas", "puertas::halloween::NightView"},
    MovedContext{"puertas::halloween::HalloweenOptions", "puertas::Lobby"},
    MovedContext{"puertas::AppWindows", "puertas::Desktop"},
    MovedContext{"puertas::GameFlow", "puertas::Navigator"},
    MovedContext{"puertas::ShelfScreen", "puertas::Library"},
    MovedContext{"puertas::CampaignPage", "puertas::Library"},
    MovedContext{"puertas::ScreenHost", "puertas::Stage"},
    MovedContext{"puertas::editor::MapScene", "puertas::editor::MapCanvas"},
    MovedContext{"puertas::editor::TowerScene", "puertas::editor::TowerCanvas"},
};

} // namespace

Catalogue::Catalogue(QByteArray bytes) : m_bytes(std::move(bytes))
{
    std::ignore = load(reinterpret_cast<const uchar*>(m_bytes.constData()), int(m_bytes.size()));
}

QString Catalogue::translate(const char* context, const char* source, const char* disambiguation, int n) const
{
    QString translation = QTranslator::translate(context, source, disambiguation, n);
    for (const MovedContext& moved : movedContexts)
        if (translation.isNull() && context && moved.now == context)
            translation = QTranslator::translate(moved.before, source, disambiguation, n);
    return translation;
}

QByteArray translationTemplate()
{
    static const QRegularExpression singular("<translation>([^<]*)</translation>");
    static const QRegularExpression plural(
        R"(<translation>\s*<numerusform>[^<]*</numerusform>\s*<numerusform>([^<]*)</numerusform>\s*</translation>)");
    const QString comment =
        R"(<translatorcomment>\1</translatorcomment><translation type="unfinished">%1</translation>)";
    return QString::fromUtf8(*files::readBytes(":/translations/puertas_en.ts"))
        .replace(R"( language="en")", "")
        .replace(singular, comment.arg(""))
        .replace(plural, comment.arg("<numerusform></numerusform>"))
        .toUtf8();
}

} // namespace puertas
