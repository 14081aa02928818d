#pragma once

#include "resources/language/wording.h"
#include "resources/speech/quietlist.h"

#include <QListWidget>

namespace puertas::editor {

/// A list that can be written again after every edit, since it keeps its place.
class RowList : public QuietList<QListWidget> {
public:
    struct Row {
        QString text;
        QString sprite = {};

        bool operator==(const Row&) const = default;
    };

    RowList(const QString& name, const Text& description);

    /// Silently. Unless there are no rows, one of them is current afterwards.
    void list(const std::vector<Row>& rows, int current);

private:
    std::vector<Row> m_rows;
};

} // namespace puertas::editor
