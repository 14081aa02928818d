#pragma once

#include "editor/document/document.h"

#include <QLabel>
#include <QWidget>

class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace puertas::editor {

/// A value of a document that a control shows and edits.
template <typename Value>
struct Property {
    QString name; ///< The control's object name.
    Text label;
    std::function<Value()> read;
    std::function<void(Value)> write;
};

/// Controls that follow a document and edit it. It starts with what every level has.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    explicit PropertyForm(Document& document);

protected:
    /// `set` takes the level and a value, and may return what Document::preview() accepts.
    /// A run of changes to one property, or to those of one series, is one step of the history.
    template <typename Kind, typename Get, typename Set>
    auto computed(const QString& name, const Text& label, Get get, Set set, const QString& series = {})
    {
        using Value = std::decay_t<std::invoke_result_t<Get, const Kind&>>;
        return Property<Value>{
            name, label, [this, get] { return get(m_document.as<Kind>()); },
            [this, series = series.isEmpty() ? name : series, label, set](const Value& value) {
                m_document.edit<Kind>(
                    undoLabel(label), [&](Kind& level) { return set(level, value); }, series);
            }};
    }
    /// A plain member of the level, to which `field` returns a reference.
    template <typename Kind, typename Field>
    auto stored(const QString& name, const Text& label, Field field)
    {
        return computed<Kind>(name, label, field,
                              [field](Kind& level, const auto& value) { field(level) = value; });
    }

    /// A level's briefing and tip.
    template <typename Kind>
    void addWords()
    {
        const auto briefing = [](auto& level) -> auto&
        {
            return level.info.briefing;
        };
        const auto tip = [](auto& level) -> auto&
        {
            return level.info.tip;
        };
        addSection([] { return tr("Para quien juega"); });
        addParagraph(stored<Kind>(
            "briefing", [] { return tr("Introducción"); }, briefing));
        addParagraph(stored<Kind>(
            "tip", [] { return tr("Consejo"); }, tip));
    }

    /// The controls added from now on are shown, and read, only while `applies`.
    void addSection(
        const Text& title, const std::function<bool()>& applies = [] { return true; });
    QLineEdit* addText(const Property<QString>& property);
    /// For a few sentences.
    void addParagraph(const Property<QString>& property);
    QSpinBox* addNumber(const Property<int>& property, int lowest, int highest);
    void addFlag(const Property<bool>& property);
    void addChoice(const Property<int>& property, const std::function<QStringList()>& options);
    void addButton(QAction* action);
    /// Runs now and after every change, while the current section applies.
    void keepFresh(std::function<void()> show);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Section {
        QWidget* box;
        QFormLayout* rows;
        std::function<bool()> applies;
        std::vector<std::function<void()>> shows = {};
    };

    static Text undoLabel(const Text& label);
    template <typename Kind>
    void addInfo();
    void addRow(const QString& name, const Text& label, QWidget* control);
    /// Also names the control, and makes it one of the form's.
    QLabel* captionFor(const QString& name, const Text& label, QWidget* control);
    template <typename Value>
    auto writerOf(const Property<Value>& property);
    void refresh();
    void reveal(QWidget* box);

    Document& m_document;
    std::vector<Section> m_sections;
};

} // namespace puertas::editor
