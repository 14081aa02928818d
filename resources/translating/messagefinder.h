#pragma once

#include "resources/language/phrasebook.h"

namespace puertas {

class Languages;

/// Tells which messages a text on screen is made of, in the language that is current when it is made.
///
/// Each message is sought as `tr()` gives it, as the pieces between its placeholders. The longest go first,
/// and take their letters out of the text. So a word is not found inside a sentence that has it, while
/// whatever fills a placeholder is.
class MessageFinder {
public:
    struct Found {
        const ts::Message* message;
        CataloguePart part;
        Phrasebook::State state;
    };
    struct Reading {
        std::vector<Found> found;
        /// The worst among them. Of messages that read the same, any may be the one shown, so the best
        /// counts.
        Phrasebook::State state = Phrasebook::State::Translated;
        bool isElided = false;
    };

    explicit MessageFinder(const Languages& languages);

    const Reading& read(const QString& text);

private:
    struct Pattern {
        QStringList pieces;
        std::vector<Found> messages;
    };

    std::vector<Pattern> m_patterns;
    QHash<QString, Reading> m_readings;
};

} // namespace puertas
