#pragma once

#include "editor/document/document.h"

#include <QListWidget>

namespace puertas::editor {

/// A document's problems and how to fix them. Hidden when there are none.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    ProblemList(const Document& document, QWidget* parent);

signals:
    void placeChosen(const puertas::Place& place);

private:
    void fill();
    void choose(const QListWidgetItem* item);

    const Document& m_document;
    Problems m_listed;
};

} // namespace puertas::editor
