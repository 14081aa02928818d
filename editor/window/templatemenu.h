#pragma once

#include "model/jobs/backgroundjob.h"
#include "model/pack.h"

#include <QMenu>

namespace puertas::editor {

/// Levels to start from. Its entries are made when it opens.
class TemplateMenu : public QMenu {
    Q_OBJECT

public:
    enum class Source { Generated, BuiltIn };

    TemplateMenu(Source source, QWidget* parent);

signals:
    void chosen(const puertas::Work& work);

private:
    void listGenerated();
    void listBuiltIn();
    void dealFairly(const snake::Map& map);

    BackgroundJob m_dealing;
};

} // namespace puertas::editor
