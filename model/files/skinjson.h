#pragma once

#include "model/files/jsonnode.h"
#include "model/files/jsontext.h"
#include "model/skin.h"

/// The keys of a pack that make its skin.
namespace puertas::files {

void readPictures(const JsonNode& node, Skin& skin);
void readDrawings(const JsonNode& node, Skin& skin);
void readColors(const JsonNode& node, Skin& skin);

/// All but its pictures, whose long lines are better left for the end.
void addColorsAndTune(ObjectText& pack, const Skin& skin);
void addPictures(ObjectText& pack, const Skin& skin);

} // namespace puertas::files
