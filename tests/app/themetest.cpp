#include "app/session/gamemodule.h"
#include "resources/dialogs/notice.h"
#include "support/appdriver.h"
#include "support/suite.h"

#include <cmath>

#include <QMenuBar>

namespace puertas::test {

class ThemeTest : public QObject {
    Q_OBJECT

    /// As WCAG 2 defines it.
    static double contrast(const QColor& one, const QColor& other)
    {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double v) {
                return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
                   0.0722 * linear(color.blueF()) + 0.05;
        };
        return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
    }

private slots:
    void allTextMeetsWcagAa()
    {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
        for (const Game game : gameNames.values()) {
            const Theme& theme = moduleOf(game).theme();
            for (const QColor& text : {Theme::text, Theme::mutedText, theme.accent})
                for (const QColor& behind : {theme.deep, theme.panel, theme.raised})
                    QVERIFY2(contrast(text, behind) >= 4.5, qPrintable(text.name() + " on " + behind.name()));
            for (const QColor& behind : {theme.accent, Theme::text})
                QVERIFY(contrast(Theme::ink, behind) >= 4.5);
        }
    }

    void menusAndDialogsAreAsDarkAsTheGame()
    {
        App app;
        const auto lightnessOf = [](QWidget* widget) {
            return widget->grab()
                .toImage()
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        app.window->showSettings();
        showNotice(app.window, "headline", "details");
        QWidgetList frame{app.window->menuBar()};
        for (QWidget* widget : app.window->findChildren<QWidget*>())
            if (widget->inherits("QMenu") || widget->inherits("QDialog") ||
                widget->inherits("QComboBoxPrivateContainer"))
                frame << widget;
        QVERIFY(frame.size() >= 7);
        for (QWidget* widget : frame)
            QVERIFY2(lightnessOf(widget) < 110, widget->metaObject()->className());
    }
};

PUERTAS_SUITE(ThemeTest)

} // namespace puertas::test

#include "themetest.moc"
