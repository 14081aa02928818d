#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace puertas::editor {

/// One of the pages that take turns in the canvas's place. It follows its document only while it shows.
class Page : public QWidget {
    Q_OBJECT

protected:
    explicit Page(Document& document);

    Document& document() const { return m_document; }
    virtual void refresh() = 0;
    void refreshIfShown();

    bool event(QEvent* event) override;

private:
    Document& m_document;
};

} // namespace puertas::editor
