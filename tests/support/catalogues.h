#pragma once

#include "model/files/folders.h"
#include "resources/language/tsfile.h"
#include "support/suite.h"

#include <QProcess>

namespace puertas::test {

/// With `~` between plural forms.
inline ts::Message translationOf(const QString& source, const QString& forms, const QString& context = "Any")
{
    return {.context = context,
            .isPlural = source.contains("%n"),
            .source = source,
            .forms = forms.split('~'),
            .isFinished = true};
}

/// Saves a catalogue such as `puertas_it` in the user's folder, and releases it as Qt Linguist would.
inline bool release(const QString& name, const std::vector<ts::Message>& messages)
{
    const QString path = createdPathOf(Folder::Translations) + '/' + name + ".ts";
    return !ts::save(path, {name.section('_', 1), messages}) &&
           QProcess::execute(PUERTAS_LRELEASE, {"-silent", path}) == 0;
}

} // namespace puertas::test
