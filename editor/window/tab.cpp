#include "editor/window/tab.h"

#include "editor/panels/noticebar.h"
#include "editor/window/documentkind.h"

#include <QBoxLayout>
#include <QFileInfo>

namespace puertas::editor {

Tab::Tab(Work work, LevelFile file)
    : m_document(std::move(work)), m_file(m_document, std::move(file)), m_backup(m_document, m_file),
      m_notice(new NoticeBar("fileNotice")), m_codeNotice(new NoticeBar("codeNotice"))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notice);
    column->addWidget(m_codeNotice);

    connect(&m_document, &Document::changed, this, &Tab::captionChanged);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &Tab::captionChanged);
    connect(&m_file, &FileLink::synchronized, this, &Tab::captionChanged);
    connect(&m_file, &FileLink::synchronized, m_notice, &QWidget::hide);
    connect(&m_document, &Document::changed, m_codeNotice, &QWidget::hide);
    connect(&m_file, &FileLink::conflicted, this, &Tab::askAboutConflict);
    connect(&m_file, &FileLink::remarked, m_notice, &NoticeBar::tell);
    connect(&m_file, &FileLink::lost, m_notice, &NoticeBar::tell);
}

LevelEditor& Tab::editor()
{
    if (!m_editor) {
        m_editor = kindOf(m_document.work()).makeEditor(m_document);
        static_cast<QVBoxLayout*>(layout())->addWidget(&m_editor->centre(), 1);
        layout()->addWidget(&m_editor->footer());
        setFocusProxy(&m_editor->centre());
        m_editor->wear(Art::asReceived(m_skin));
        connect(&m_editor->report(), &ReportPanel::placeChosen, m_editor.get(), &LevelEditor::goTo);
        emit editorBuilt(*m_editor);
    }
    return *m_editor;
}

QString Tab::title() const
{
    if (QString name = infoOfWork(m_document.work()).name.simplified(); !name.isEmpty())
        return name;
    return m_file.path().isEmpty() ? tr("Sin título") : QFileInfo(m_file.path()).fileName();
}

void Tab::setPackTab(Tab& tab)
{
    m_packTab = &tab;
    m_document.markAsPartOfAnother();
    connect(&tab, &Tab::captionChanged, this, &Tab::captionChanged);
    emit captionChanged();
}

void Tab::setIndexInPack(int index)
{
    if (std::exchange(m_indexInPack, index) != index)
        emit captionChanged();
}

QString Tab::caption() const
{
    return m_packTab ? QString("%1. %2").arg(m_indexInPack + 1).arg(title()) : title();
}

void Tab::wear(const Skin& skin)
{
    if (std::exchange(m_skin, skin) != skin && m_editor)
        m_editor->wear(Art::asReceived(skin));
}

void Tab::askAboutConflict()
{
    const auto reload = [this] {
        if (const auto failure = m_file.revert())
            m_notice->tell(failure->message);
    };
    m_notice->ask(
        [] { return tr("Otro programa cambió el archivo, y acá tenés cambios sin guardar."); },
        //: A button that reloads a file changed by another program; "it" is the file.
        {{"reload", [] { return tr("Recargarlo"); }, reload},
         {"keep", [] { return tr("Seguir con los míos"); }, [this] { m_file.giveUpOutsideChanges(); }}});
}

} // namespace puertas::editor
