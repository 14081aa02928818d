#pragma once

#include "app/widgets/button.h"

namespace puertas {

/// One of a few values. Left and right, or a click on either arrow, go to the next one that way.
class Chooser : public Button {
    Q_OBJECT

public:
    Chooser(const QString& name, Text caption, std::vector<Text> choices, int index = 0);

    int index() const { return m_index; }
    void choose(int index);
    QSize sizeHint() const override;

signals:
    void chosen(int index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void write();

    Text m_caption;
    std::vector<Text> m_choices;
    int m_index;
    int m_clickStep = 1;
};

} // namespace puertas
