#include "app/window/settings/settingsdialog.h"

#include "app/session/services.h"
#include "app/widgets/layouts.h"
#include "app/window/settings/keyspage.h"
#include "resources/speech/announce.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QTabWidget>

namespace puertas {

SettingsDialog::SettingsDialog(Services& services, QWidget* parent) : QDialog(parent), m_services(services)
{
    auto* tabs = new QTabWidget;
    tabs->addTab(createGeneralPage(), {});
    tabs->addTab(new KeysPage(services.bindings, services.padBindings), {});
    bindText(this, [this, tabs] {
        //: A button that opens the settings, and the title of their window.
        setWindowTitle(tr("Ajustes"));
        //: The settings tab with language, sound and speed.
        tabs->setTabText(0, tr("&General"));
        //: The settings tab with the keys and gamepad buttons.
        tabs->setTabText(1, tr("C&ontroles"));
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(column({tabs, buttons}));
    layout()->setContentsMargins(9, 9, 9, 9);
    resize(720, 470);
}

QWidget* SettingsDialog::createGeneralPage()
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setVerticalSpacing(14);
    const auto add = [form](const Text& caption, QWidget* field) {
        auto* label = new QLabel;
        label->setBuddy(field);
        bindText(label, &QLabel::setText, caption);
        form->addRow(label, field);
    };

    //: The caption of the choice of the program's language.
    add([] { return tr("&Idioma:"); }, createLanguageBox());
    //: The caption of the slider for the music's volume.
    add([] { return tr("&Música:"); }, createSlider(Settings::musicVolume));
    //: The caption of the slider for the volume of sound effects.
    add([] { return tr("&Efectos:"); }, createSlider(Settings::effectsVolume));

    form->addRow(QString(), createCheck(Settings::muted, [] { return tr("&Silenciar todo"); }));

    //: The caption of the choice of animation speed: slow, normal, fast or none.
    add([] { return tr("&Animaciones:"); },
        //: A choice under "Animations:"; it describes the animations.
        createBox(Settings::animationLength, {{[] { return tr("Lentas"); }, 150},
                                              //: A choice under "Animations:"; it describes the animations'
                                              //: speed.
                                              {[] { return tr("Normales"); }, 100},
                                              //: A choice under "Animations:"; it describes the animations.
                                              {[] { return tr("Rápidas"); }, 50},
                                              {[] { return tr("Ninguna"); }, 0}}));
    add([] { return tr("Ritmo de La &Torre:"); },
        //: A choice of The Tower's pace: full speed. It describes the pace.
        createBox(Settings::towerSpeed, {{[] { return tr("Normal"); }, 100},
                                         //: A choice of The Tower's pace: somewhat slower than normal. It
                                         //: describes the pace.
                                         {[] { return tr("Tranquilo"); }, 75},
                                         {[] { return tr("Lento, para los más chicos"); }, 50}}));
    form->addRow(QString(),
                 createCheck(Settings::coordinates, [] { return tr("Mostrar las coor&denadas"); }));
    form->addRow(QString(), createCheck(Settings::everythingOpen,
                                        [] { return tr("A&brir todos los niveles de las campañas"); }));
    return page;
}

QWidget* SettingsDialog::createLanguageBox()
{
    auto* box = new QComboBox;
    speakChoicesOf(*box);
    box->setObjectName("language");
    for (const QString& code : Languages::available())
        box->addItem(Languages::nativeName(code), code);
    box->setCurrentIndex(box->findData(m_services.languages.current()));
    connect(box, &QComboBox::activated, this,
            [this, box] { m_services.languages.pick(box->currentData().toString()); });
    return box;
}

QWidget* SettingsDialog::createCheck(const Setting& setting, const Text& caption)
{
    auto* check = new QCheckBox;
    check->setObjectName(setting.key);
    check->setChecked(m_services.settings.value(setting) != 0);
    bindText(check, &QCheckBox::setText, caption);
    connect(check, &QCheckBox::toggled, this,
            [this, setting](bool on) { m_services.settings.set(setting, on); });
    return check;
}

QWidget* SettingsDialog::createSlider(const Setting& setting)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setLayoutDirection(Qt::LeftToRight); // Mirrored, a style sheet fills the wrong side.
    slider->setObjectName(setting.key);
    slider->setRange(setting.lowest, setting.highest);
    slider->setSingleStep(5);
    slider->setValue(m_services.settings.value(setting));
    connect(slider, &QSlider::valueChanged, this,
            [this, setting](int value) { m_services.settings.set(setting, value); });
    return slider;
}

QWidget* SettingsDialog::createBox(const Setting& setting, const std::vector<Step>& steps)
{
    auto* box = new QComboBox;
    speakChoicesOf(*box);
    box->setObjectName(setting.key);
    for (const Step& step : steps)
        box->addItem({}, step.value);
    box->setCurrentIndex(box->findData(m_services.settings.value(setting)));
    bindText(box, [box, steps] {
        for (int i = 0; i < box->count(); ++i)
            box->setItemText(i, steps[i].name());
    });
    connect(box, &QComboBox::activated, this,
            [this, box, setting] { m_services.settings.set(setting, box->currentData().toInt()); });
    return box;
}

} // namespace puertas
