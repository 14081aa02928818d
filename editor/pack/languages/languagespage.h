#pragma once

#include "editor/pack/languages/translationform.h"
#include "editor/panels/page.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;
class QTableView;

namespace puertas::editor {

/// The table of a pack's texts, over the form of the current translation.
class LanguagesPage final : public Page {
    Q_OBJECT

public:
    explicit LanguagesPage(Document& document);

    /// The language in which a play-test reads the pack.
    QString previewLanguage() const;

signals:
    void remarked(const QString& message);

private:
    QBoxLayout* buildSettings();
    QBoxLayout* buildCommands();
    void refresh() override;
    void followCell();
    void goToPending();
    /// That of the current column, or else the first. Empty if the pack has no translations.
    QString currentLanguage() const;
    void addLanguage(const QString& code);
    void clearStale();
    void report(const Result<QString>& outcome);

    TextTable m_texts;
    QTableView* m_table;
    TranslationForm* m_form;
    QLabel* m_help;
    QComboBox* m_preview;
    QPushButton* m_source = nullptr;
    QPushButton* m_clearStale = nullptr;
    QList<QPushButton*> m_aboutLanguage;
};

} // namespace puertas::editor
