#pragma once

#include "editor/document/document.h"
#include "model/rules/core/limits.h"

#include <QLabel>
#include <QWidget>

class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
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

template <typename Value>
struct Option {
    Value value;
    Text name;
};

template <typename Value>
using Options = std::vector<Option<Value>>;

/// Every value of an enumeration, under its displayName().
template <typename Names>
auto optionsOf(const Names& names)
{
    using Value = std::ranges::range_value_t<decltype(names.values())>;
    Options<Value> options;
    for (const Value value : names.values())
        options.push_back({value, [value] { return displayName(value); }});
    return options;
}

/// The same options, after one for no value.
template <typename Value>
Options<std::optional<Value>> orNone(const Text& none, const Options<Value>& options)
{
    Options<std::optional<Value>> all{{std::nullopt, none}};
    for (const auto& [value, name] : options)
        all.push_back({value, name});
    return all;
}

/// Controls that follow a document and edit it.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    explicit PropertyForm(Document& document);

    /// It does so by itself when the document changes.
    void refresh();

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
                    undoLabel(label), [&](Kind& level) { return set(level, value); }, series + target());
            }};
    }
    /// A plain member of the level. Each step of the path to it is a pointer to a member, or a function that
    /// returns a reference.
    template <typename Kind, typename... Steps>
    auto stored(const QString& name, const Text& label, Steps... path)
    {
        const auto field = [path...](auto& level) -> decltype(auto) { return reach(level, path...); };
        return computed<Kind>(name, label, field,
                              [field](Kind& level, const auto& value) { field(level) = value; });
    }

    /// For a form that edits now one thing and now another, without a change of selection: which it is.
    virtual QString target() const { return {}; }

    /// A name and an author.
    template <typename Kind>
    void addInfo()
    {
        //: The field for the name of a level or a pack; not of a person.
        addText(stored<Kind>(
            "name", [] { return tr("Nombre"); }, &Kind::info, &LevelInfo::name));
        //: The field for who made a level or a pack.
        addText(stored<Kind>(
            "author", [] { return tr("Autor"); }, &Kind::info, &LevelInfo::author));
    }

    /// A level's briefing and tip.
    template <typename Kind>
    void addWords()
    {
        //: A heading over the fields for a level's briefing and tip, which players read.
        addSection([] { return tr("Para quien juega"); });
        //: The field for the text that introduces a level to its player.
        addParagraph(stored<Kind>(
            "briefing", [] { return tr("Introducción"); }, &Kind::info, &LevelInfo::briefing));
        addParagraph(stored<Kind>(
            "tip", [] { return tr("Consejo"); }, &Kind::info, &LevelInfo::tip));
    }

    /// The controls added from now on are shown, and read, only while `applies`.
    void addSection(
        const Text& title, const std::function<bool()>& applies = [] { return true; });
    /// For a name, or less.
    QLineEdit* addText(const Property<QString>& property, int longest = limits::nameLength);
    /// For a few sentences.
    QPlainTextEdit* addParagraph(const Property<QString>& property);
    QSpinBox* addNumber(const Property<int>& property, int lowest, int highest);
    void addFlag(const Property<bool>& property);
    template <typename Value>
    void addChoice(const Property<Value>& property, const std::type_identity_t<Options<Value>>& options)
    {
        const auto read = [options, read = property.read] {
            return int(std::ranges::find(options, read(), &Option<Value>::value) - options.begin());
        };
        const auto write = [options, write = property.write](int index) { write(options[index].value); };
        std::vector<Text> names;
        std::ranges::transform(options, std::back_inserter(names), &Option<Value>::name);
        addDropDown({property.name, property.label, read, write}, names);
    }
    void addButton(QAction* action);
    void addRow(const QString& name, const Text& label, QWidget* control);
    /// Across the whole form.
    void addRow(QWidget* widget);
    static Text undoLabel(const Text& label);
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

    template <typename Whole, typename Step, typename... Steps>
    static auto& reach(Whole& whole, Step step, Steps... rest)
    {
        if constexpr (sizeof...(rest) == 0)
            return std::invoke(step, whole);
        else
            return reach(std::invoke(step, whole), rest...);
    }

    void addDropDown(const Property<int>& index, const std::vector<Text>& names);
    /// Also names the control, and makes it one of the form's.
    QLabel* captionFor(const QString& name, const Text& label, QWidget* control);
    template <typename Value>
    auto writerOf(const Property<Value>& property);
    void reveal(QWidget* box);

    Document& m_document;
    std::vector<Section> m_sections;
};

/// Makes an edit of a number that is still being typed in any form.
void finishTyping();

} // namespace puertas::editor
