#pragma once

#include "editor/canvas/tool.h"

namespace puertas::editor {

/// Marks what a win must use or, with Shift, what is idle on purpose.
class MarkTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override;
    void finish(const Gesture& gesture) override;
};

/// Locks an area against suggestions.
class LockTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;
};

} // namespace puertas::editor
