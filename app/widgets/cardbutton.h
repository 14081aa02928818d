#pragma once

#include "app/widgets/button.h"

class QBoxLayout;
class QFrame;

namespace puertas {

class Label;

/// A panel of pictures and words that is pressed as one button. A screen reader hears all its labels.
class CardButton : public Button {
    Q_OBJECT

public:
    CardButton(const QString& name, QBoxLayout* face, int margin, std::function<void()> onClick);

    /// Outlines it, as the one that is chosen among several.
    void setChosen(bool isChosen);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    QBoxLayout& face() const;
    /// To be called after any of its labels has changed.
    void nameAfterLabels();

    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent*) override {}

private:
    void light(bool isLit);

    QFrame* m_frame;
};

/// The usual one: a picture so many lines tall, and beside it a title over a note.
class Tile : public CardButton {
public:
    Tile(const QString& name, const QString& sprite, qreal lines, const Text& title,
         std::function<void()> onClick);

    void setNote(const Text& note);
    /// At its far end.
    void addBadge(QLayout* badge);

private:
    Label* m_note;
};

} // namespace puertas
