#pragma once

#include <QObject>

namespace puertas {

/// A whole number that the user can set.
struct Setting {
    QString key;
    int initial;
    int lowest;
    int highest;
};

/// The user's preferences.
class Settings : public QObject {
    Q_OBJECT

public:
    static inline const Setting musicVolume{"sound/music", 65, 0, 100};
    static inline const Setting effectsVolume{"sound/effects", 90, 0, 100};
    static inline const Setting muted{"sound/muted", 0, 0, 1};
    /// How long animations last, as a percentage of the usual; 0 for none.
    static inline const Setting animationLength{"comfort/animationLength", 100, 0, 200};
    /// How fast the tower's clock runs, as a percentage of the usual.
    static inline const Setting towerSpeed{"comfort/towerSpeed", 100, 25, 100};
    /// Whether boards number their rows and columns, and the status line recites each turn.
    static inline const Setting coordinates{"comfort/coordinates", 0, 0, 1};

    /// Whether every level of every campaign can be played.
    static inline const Setting everythingOpen{"campaigns/everythingOpen", 0, 0, 1};

    int value(const Setting& setting) const;
    void set(const Setting& setting, int value);

    /// Empty to follow the system.
    QString language() const;
    void setLanguage(const QString& code);

    /// The names of the rules that have been taught on a board.
    QStringList lessonsGiven() const;
    void noteLessonGiven(const QString& name);

signals:
    void changed();
};

} // namespace puertas
