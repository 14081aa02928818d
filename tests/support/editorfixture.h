#pragma once

#include "model/files/content.h"
#include "model/files/textboard.h"
#include "resources/language/languages.h"
#include "support/editordriver.h"
#include "support/suite.h"

namespace puertas::test {

struct EditorParts {
    Languages languages;
    editor::EditorWindow window{languages};
};

/// A shown editor window, and the hands to work it.
struct Editor : EditorParts, EditorDriver {
    Editor() : EditorDriver(window)
    {
        window.restoreSession();
        waitForFiles();
    }
    explicit Editor(const Level& level) : Editor()
    {
        window.openCopy(level);
        QApplication::processEvents();
    }

    /// The map's rows from the top down, with slashes between them.
    QString rows() const
    {
        return files::writeTextBoard(map().pieces).remove(' ').trimmed().replace('\n', '/');
    }
    int steps() const { return document().history().index(); }
};

inline snake::Map mapOf(QString rows, std::vector<snake::Patrol> patrols = {})
{
    snake::Map map = std::get<snake::Map>(*files::parseLevel(rows.replace('/', '\n')));
    map.patrols = std::move(patrols);
    return map;
}

} // namespace puertas::test
