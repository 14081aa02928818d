#pragma once

#include "model/core/result.h"

#include <QStringList>

#include <vector>

/// Qt Linguist's files.
namespace puertas::ts {

/// Where the code uses a message.
struct Location {
    QString path;
    int line = 0;
};

struct Message {
    QString context;
    bool isPlural = false;
    QString source = {};
    QString disambiguation = {};
    QString developerComment = {};
    QString translatorComment = {};
    QStringList forms = {}; ///< One, unless it is plural.
    bool isFinished = false;
    bool hasVanished = false;
    std::vector<Location> locations = {}; ///< As lupdate tells them. They are not written back.

    bool isTranslated() const { return !forms.join(QString()).isEmpty(); }
};

/// What a `.ts` file holds.
struct Catalogue {
    QString language;
    std::vector<Message> messages;
    QString sourceLanguage = "es";
};

Result<Catalogue> load(const QString& path);
[[nodiscard]] std::optional<Failure> save(const QString& path, const Catalogue& catalogue);

} // namespace puertas::ts
