#pragma once

#include "app/session/session.h"
#include "app/storage/settings.h"
#include "resources/language/wording.h"

#include <QFormLayout>
#include <QWidget>

namespace puertas {

class Calendar;
class Chooser;
class Progress;
struct Theme;
class NumberField;

/// The choices that a game offers before it starts.
class Options : public QWidget {
    Q_OBJECT

public:
    explicit Options(Settings& settings);

    virtual GameRequestPtr request() const = 0;
    /// The player's best at what is chosen now; empty if there is none.
    virtual QString recordText() const = 0;

signals:
    void changed();
    /// The player wants to play what is chosen.
    void accepted();

protected:
    /// The choice is remembered under its name: by its place, or as the number that `storedAs` gives for
    /// that.
    Chooser* addChooser(const char* name, const Text& caption, const std::vector<Text>& choices,
                        int initial = 0, std::vector<int> storedAs = {});
    NumberField* addSeedField();
    Calendar* addCalendar(const QString& series, const Progress& progress, const Theme& theme);
    /// From 1 up, though the chooser counts from 0.
    Chooser* addDifficulty(const char* name);
    void addRow(const Text& caption, QWidget* field);
    void setRowShown(QWidget* field, bool shown);

    /// What was typed into a seed field, or else a fresh seed.
    static Seed seedFrom(const NumberField& field);

private:
    Settings& m_settings;
    QFormLayout* m_form;
};

} // namespace puertas
