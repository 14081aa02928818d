#include "editor/window/helpmenu.h"

#include "editor/window/shortcutsheet.h"
#include "resources/language/wording.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

namespace puertas::editor {
namespace {

constexpr int widestPicture = 640;

/// Qt reads Markdown, but neither fits its pictures nor makes anchors of its headings.
class PageView final : public QTextBrowser {
protected:
    QVariant loadResource(int type, const QUrl& name) override
    {
        const QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage picture = QImage::fromData(resource.toByteArray());
        picture = picture.scaledToWidth(qRound(std::min(picture.width(), widestPicture) * devicePixelRatio()),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

    void doSetSource(const QUrl& name, QTextDocument::ResourceType) override
    {
        static const QRegularExpression punctuation("[^\\w -]");
        QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(punctuation).replace(' ', '-') == name.fragment()) {
                moveCursor(QTextCursor::End); // From below, so that the heading comes to the top.
                setTextCursor(QTextCursor(block));
            }
        }
    }
};

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    bindText(this, &QWidget::setWindowTitle, [] { return tr("Manual de Puertas (en inglés)"); });
    auto* contents = new QListWidget;
    auto* view = new PageView;
    view->setObjectName("page");
    view->document()->setDocumentMargin(14);
    contents->setSpacing(3);
    contents->setFixedWidth(20 * fontMetrics().horizontalAdvance('n'));
    bindText(contents, &QWidget::setAccessibleName, [] { return tr("Páginas"); });

    const std::vector<std::pair<QString, Text>> pages{
        {"editor", [] { return tr("El editor"); }},   {"designing", [] { return tr("Diseñar un mapa"); }},
        {"playing", [] { return tr("Las reglas"); }}, {"streets", [] { return tr("Calles de Halloween"); }},
        {"sharing", [] { return tr("Campañas"); }},   {"formats", [] { return tr("Archivos"); }},
    };
    for (const auto& page : pages) {
        auto* item = new QListWidgetItem(contents);
        item->setData(Qt::UserRole, QUrl("qrc:/docs/" + page.first + ".md"));
        bindText(contents, [item, title = page.second] { item->setText(title()); });
    }
    connect(contents, &QListWidget::currentItemChanged, view,
            [view](const QListWidgetItem* item) { view->setSource(item->data(Qt::UserRole).toUrl()); });
    contents->setCurrentRow(0);

    auto* row = new QHBoxLayout(this);
    row->addWidget(contents);
    row->addWidget(view, 1);
    resize(QSize(900, 680).boundedTo(parent->size()));
}

HelpMenu::HelpMenu(Workspace& workspace, QMainWindow& window)
    : WorkspaceMenu(
          workspace, [] { return tr("A&yuda"); }, &window)
{
    addCommand({"manual", [] { return tr("&Manual"); }, Qt::Key_F1}, [&window] {
        auto* open = window.findChild<Manual*>();
        Manual* manual = open ? open : new Manual(&window);
        manual->show();
        manual->activateWindow();
    });
    addCommand({"shortcuts", [] { return tr("&Atajos de teclado"); }, Qt::SHIFT | Qt::Key_F1}, [&window,
                                                                                                &workspace] {
        (new ShortcutSheet(*window.menuBar(),
                           workspace.current() ? &workspace.current()->editor().palette() : nullptr, &window))
            ->open();
    });
}

} // namespace puertas::editor
