#include "resources/help/manual.h"

#include "resources/language/actions.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace puertas {
namespace {

const QString spanishGuide = "guia";
constexpr int widestPicture = 600;

void giveRoomTo(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setCellPadding(4);
    format.setCellSpacing(0);
    format.setBorderCollapse(true);
    format.setTopMargin(8);
    table.setFormat(format);
}

/// Qt reads Markdown, but does not fit its pictures, space its tables or make anchors of its headings.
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
        static const QRegularExpression punctuation("[^\\w -]",
                                                    QRegularExpression::UseUnicodePropertiesOption);
        QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame))
                giveRoomTo(*table);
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

QString Manual::menuTitle()
{
    //: A menu's title, in both windows.
    return tr("A&yuda");
}

QAction* Manual::createAction(QWidget& window, const QString& page)
{
    return makeAction(&window, {"manual", [] { return tr("&Guía y manual"); }, Qt::Key_F1}, [&window, page] {
        auto* manual = window.findChild<Manual*>();
        if (!manual)
            manual = new Manual(window, QLocale().language() == QLocale::Spanish ? spanishGuide : page);
        manual->show();
        manual->activateWindow();
    });
}

Manual::Manual(QWidget& window, const QString& firstPage) : QDialog(&window)
{
    setAttribute(Qt::WA_DeleteOnClose);
    bindText(this, &QWidget::setWindowTitle, [] { return tr("Guía en español y manual en inglés"); });
    auto* contents = new QListWidget;
    auto* view = new PageView;
    view->setObjectName("page");
    view->setLayoutDirection(Qt::LeftToRight);
    view->document()->setDocumentMargin(14);
    bindText(view, &QWidget::setAccessibleName, [this] { return windowTitle(); });
    contents->setSpacing(3);
    contents->setFixedWidth(26 * fontMetrics().horizontalAdvance('n'));
    //: The list of the manual's pages.
    bindText(contents, &QWidget::setAccessibleName, [] { return tr("Páginas"); });
    connect(contents, &QListWidget::currentItemChanged, view,
            [view](const QListWidgetItem* item) { view->setSource(item->data(Qt::UserRole).toUrl()); });

    const std::vector<std::pair<QString, Text>> pages{
        {spanishGuide, [] { return tr("Guía en español"); }},
        {"playing", [] { return tr("Las reglas"); }},
        {"streets", [] { return tr("Calles de Halloween"); }},
        {"editor", [] { return tr("El editor"); }},
        {"designing", [] { return tr("Diseñar un mapa"); }},
        //: A page of the manual, on making and sharing them.
        {"sharing", [] { return tr("Campañas"); }},
        {"web", [] { return tr("Páginas web"); }},
        //: A page of the manual, on file formats and the command line.
        {"formats", [] { return tr("Archivos"); }},
        {"translating", [] { return tr("Cómo traducir"); }},
    };
    for (const auto& page : pages) {
        auto* item = new QListWidgetItem(contents);
        item->setData(Qt::UserRole, QUrl("qrc:/docs/" + page.first + ".md"));
        bindText(contents, [item, title = page.second] { item->setText(title()); });
        if (page.first == firstPage)
            contents->setCurrentItem(item);
    }

    auto* row = new QHBoxLayout(this);
    row->addWidget(contents);
    row->addWidget(view, 1);
    resize(QSize(900, 680).boundedTo(window.size()));
}

} // namespace puertas
