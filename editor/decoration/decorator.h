#pragma once

#include "editor/document/document.h"

namespace puertas::editor {

/// The ornament in the designer's hand: either one that is yet to be put, or the level's own that was last
/// put or clicked. A change of size or words goes to that one.
class Decorator : public QObject {
    Q_OBJECT

public:
    explicit Decorator(Document& document);

    const Ornament& inHand() const { return m_inHand; }
    /// Its index in the level's decoration.
    std::optional<int> held() const { return m_held; }

    /// Without a picture it is a sign.
    void choose(const QString& picture);
    void hold(int index);
    void release();
    void setSize(int size);
    void setWords(const QString& words);

signals:
    void changed();
    /// A sign has been put, and has nothing to say yet.
    void wordsWanted();

private:
    void reshape(const Text& label, const QString& series);

    Document& m_document;
    Ornament m_inHand;
    std::optional<int> m_held;
    bool m_isEditing = false;
};

} // namespace puertas::editor
