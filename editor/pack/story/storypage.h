#pragma once

#include "editor/pack/story/speechform.h"
#include "editor/panels/page.h"
#include "editor/panels/rowlist.h"

class QLabel;
class QPushButton;

namespace puertas::editor {

/// The moments of a pack, the speeches of the current one, and the form of the current speech. The moment
/// and the selected level follow each other.
class StoryPage final : public Page {
    Q_OBJECT

public:
    explicit StoryPage(Document& document);

private:
    void refresh() override;
    void listSpeeches(int current);
    void chooseMoment(int row);
    /// `change` gets the current speech's index, and returns that of the next current one.
    void editScene(const Text& label, const std::function<int(Dialogue&, int)>& change);
    void addSpeech();
    QPushButton* makeMover(const QString& name, const Text& text, int step);

    Moment m_moment;
    RowList* m_moments;
    RowList* m_speeches;
    SpeechForm* m_form;
    QLabel* m_help;
    QPushButton* m_add;
    QPushButton* m_remove;
    QPushButton* m_raise;
    QPushButton* m_lower;
};

} // namespace puertas::editor
