#pragma once

#include "editor/document/document.h"
#include "resources/language/wording.h"

#include <QListWidget>
#include <QWidget>

class QCheckBox;
class QLabel;
class QVBoxLayout;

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

/// What is known of a level: its problems, and once it has no errors, how it plays.
class ReportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReportPanel(const Document& document);

signals:
    void placeChosen(const puertas::Place& place);

protected:
    void addTitle(const Text& title);
    /// The sprite goes beside the headline. Each detail is a sentence.
    void report(const QString& sprite, const QString& headline, const QStringList& details);
    QCheckBox* addSwitch(const QString& name, const Text& text, bool isOn);
    void addControl(QWidget* control);

private:
    QWidget* m_findings;
    QVBoxLayout* m_column;
    QLabel* m_icon;
    QLabel* m_headline;
    QLabel* m_details;
};

} // namespace puertas::editor
