#pragma once

#include "editor/canvas/tool.h"
#include "editor/street/streetedits.h"

namespace puertas::editor {

/// What a street's palette offers.
using StreetThing =
    std::variant<halloween::HouseSpec, halloween::Ground, halloween::ChangingRoom, halloween::ResidentId>;

struct NamedStreetThing {
    StreetThing thing;
    Text name;
};

/// Selects, and drags things, selections and faces. With the other button it erases.
class StreetArrangeTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;

protected:
    Result<Selection> arrange(Street& street, const Gesture& gesture) const;
};

/// Puts the palette's thing down. What is already there, it drags instead.
class StreetPlaceTool final : public StreetArrangeTool {
public:
    StreetPlaceTool(Document& document, std::function<NamedStreetThing()> chosen)
        : StreetArrangeTool(document), m_chosen(std::move(chosen))
    {
    }

    QString hint() const override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;

private:
    bool places(const Gesture& gesture) const;

    std::function<NamedStreetThing()> m_chosen;
};

class StreetEraserTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;
};

} // namespace puertas::editor
