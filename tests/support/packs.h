#pragma once

#include "model/files/content.h"

namespace puertas::test {

/// Of corridors with these lengths, which are won by walking right.
inline Pack corridors(std::initializer_list<int> lengths, const QString& author = "Ana", int edition = 1)
{
    Pack pack;
    pack.info = {"Regalo", author, {}};
    pack.edition = edition;
    for (const int length : lengths) {
        Level level = *files::parseLevel('S' + QString(length - 1, '.') + 'H');
        infoOf(level).name = QString("Nivel %1").arg(pack.size() + 1);
        pack.entries.emplace_back(level);
    }
    return pack;
}

template <typename Change>
void editLevel(Pack& pack, int index, Change change)
{
    Level level = pack.entries[index].level();
    change(infoOf(level));
    pack.entries[index].shared = std::make_shared<const Level>(std::move(level));
}

} // namespace puertas::test
