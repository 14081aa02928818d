#pragma once

#include "editor/document/document.h"

#include <QMenu>

namespace puertas::editor {

/// Offers the languages that a pack lacks: the program's own, and then any other.
class LanguageChoice : public QMenu {
    Q_OBJECT

public:
    LanguageChoice(const Document& document, QWidget* parent);

signals:
    void chosen(const QString& code);

private:
    QStringList lacking(QStringList codes) const;
    void askForAnother();

    const Document& m_document;
};

} // namespace puertas::editor
