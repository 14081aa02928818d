#include "editor/panels/noticebar.h"

#include "editor/canvas/marks.h"
#include "editor/panels/labels.h"
#include "resources/drawing/sprites.h"
#include "resources/speech/announce.h"

#include <QBoxLayout>
#include <QPushButton>

namespace puertas::editor {

NoticeBar::NoticeBar(const QString& name) : m_label(makeParagraph()), m_buttons(new QHBoxLayout)
{
    setObjectName(name);
    setAutoFillBackground(true);
    QPalette colors = palette();
    colors.setColor(QPalette::Window, marks::paper);
    colors.setColor(QPalette::WindowText, marks::ink);
    setPalette(colors);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path cannot wrap, and must not widen the window.
    m_label->setMinimumWidth(1);

    auto* row = new QHBoxLayout(this);
    row->addWidget(m_label, 1);
    row->addLayout(m_buttons);
    bindText(m_label, &QLabel::setText, [this] { return message(); });
    hide();
}

void NoticeBar::ask(Text message, const std::vector<Choice>& choices)
{
    m_told.clear();
    m_message = std::move(message);
    m_label->setText(m_message());
    while (const std::unique_ptr<QLayoutItem> old{m_buttons->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater(); // Its own click may have led here.
    }
    for (const Choice& choice : choices) {
        m_buttons->addWidget(makeButton(choice.name, choice.text, [this, run = choice.run] {
            hide();
            run();
        }));
    }
    show();

    announce(*this, verbatim(m_label->text()));
}

void NoticeBar::tell(const QString& line)
{
    constexpr int mostLines = 4;
    QStringList lines = isHidden() ? QStringList() : m_told;
    lines.removeAll(line);
    lines << line;
    if (lines.size() > mostLines)
        lines.removeFirst();
    //: A button that dismisses a notice.
    ask(verbatim(lines.join('\n')), {{"dismiss", [] { return tr("Entendido"); }}});
    m_told = lines;
}

} // namespace puertas::editor
