#include "editor/window/levelpicker.h"

#include "editor/window/documentkind.h"
#include "editor/window/filedialogs.h"
#include "model/files/content.h"
#include "model/files/folders.h"
#include "model/packs/campaign.h"
#include "resources/drawing/sprites.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QDirIterator>
#include <QPushButton>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QVBoxLayout>

namespace puertas::editor {

std::vector<LevelPicker::Source> LevelPicker::ask(QWidget* parent,
                                                  const std::vector<std::pair<QString, Level>>& openLevels)
{
    LevelPicker picker(parent, openLevels);
    if (picker.exec() != Accepted)
        return {};
    std::vector<Source> chosen;
    for (const auto& [item, source] : picker.m_sources)
        if (item->checkState(0) == Qt::Checked)
            chosen.push_back(source);
    chosen.insert(chosen.end(), picker.m_files.begin(), picker.m_files.end());
    return chosen;
}

LevelPicker::LevelPicker(QWidget* parent, const std::vector<std::pair<QString, Level>>& openLevels)
    : QDialog(parent), m_tree(new QTreeWidget)
{
    setWindowTitle(tr("Agregar niveles"));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setAccessibleName(windowTitle());

    for (const auto& [title, level] : openLevels)
        //: A heading over the levels of the tabs that are open; not a command.
        add(tr("Pestañas abiertas"), title, level);
    const QDir library(pathOf(Folder::Levels));
    QStringList paths;
    for (QDirIterator found(library.path(), files::levelPatterns, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();)
        paths << found.next();
    paths.sort(Qt::CaseInsensitive);
    for (const QString& path : std::as_const(paths))
        add(tr("Mis niveles"), library.relativeFilePath(path), path);
    m_tree->expandAll();
    for (const Game game : gameNames.values())
        for (const CampaignLevel& level : campaignOf(game))
            add(tr("Campaña: %1").arg(level.campaign->name()), level.name(), level.load());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons->addButton(tr("Desde &archivos…"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
            this, &LevelPicker::chooseFiles);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_tree);
    column->addWidget(buttons);
    resize(440, 420);
}

void LevelPicker::add(const QString& group, const QString& name, Source source)
{
    QTreeWidgetItem* parent = m_tree->topLevelItem(m_tree->topLevelItemCount() - 1);
    if (!parent || parent->text(0) != group) {
        parent = new QTreeWidgetItem(m_tree, {group});
        parent->setFlags(parent->flags() | Qt::ItemIsAutoTristate);
    }
    auto* item = new QTreeWidgetItem({name});
    item->setCheckState(0, Qt::Unchecked);
    if (const Level* level = std::get_if<Level>(&source))
        item->setIcon(0, sprites::icon(kindOf(*level).newDocument.sprite));
    parent->addChild(item);
    m_sources.emplace_back(item, std::move(source));
}

void LevelPicker::chooseFiles()
{
    const QStringList paths = askWhatToOpen(this, {});
    m_files.assign(paths.begin(), paths.end());
    if (!paths.isEmpty())
        accept();
}

} // namespace puertas::editor
