#pragma once

#include "resources/language/wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace puertas::editor {

/// A label that wraps, and never takes its text for markup.
inline QLabel* makeParagraph(const QString& name = {})
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

/// Likewise, in bold.
inline QLabel* makeHeading(const QString& name = {}, qreal scale = 1)
{
    QLabel* label = makeParagraph(name);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

/// An empty label takes no room.
inline void writeOrHide(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

inline QHBoxLayout* bareRowIn(QWidget* box)
{
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins({});
    row->setSpacing(4);
    return row;
}

inline QCheckBox* makeSwitch(const QString& name, const Text& text, bool isOn)
{
    auto* box = new QCheckBox;
    box->setObjectName(name);
    box->setChecked(isOn);
    bindText(box, &QCheckBox::setText, text);
    return box;
}

inline QPushButton* makeButton(const QString& name, const Text& text, const std::function<void()>& run)
{
    auto* button = new QPushButton;
    button->setObjectName(name);
    bindText(button, &QPushButton::setText, text);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

} // namespace puertas::editor
