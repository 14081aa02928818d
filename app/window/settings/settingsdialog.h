#pragma once

#include "app/storage/settings.h"
#include "resources/language/wording.h"

#include <QDialog>

class QFormLayout;

namespace puertas {

struct Services;

/// Language, sound, comfort and keys. Every change applies at once.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Services& services, QWidget* parent);

private:
    struct Step {
        Text name;
        int value;
    };

    QWidget* createGeneralPage();
    QWidget* createLanguageBox();
    QWidget* createCheck(const Setting& setting, const Text& caption);
    QWidget* createSlider(const Setting& setting);
    QWidget* createBox(const Setting& setting, const std::vector<Step>& steps);

    Services& m_services;
};

} // namespace puertas
