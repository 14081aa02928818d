#pragma once

#include "model/files/jsonnode.h"
#include "model/report.h"

#include <QJsonArray>

/// A report travels as a share code. `docs/formats.md` has its JSON.
namespace puertas::files {

inline const QString reportFormat = "puertas-report";

QJsonArray writeEffort(const Effort& effort);
Effort readEffort(const JsonNode& node);

QByteArray serialize(const Report& report);
Report readReport(const JsonNode& root);
QString shareCodeOf(const Report& report);

/// Every report among a text's codes, which may be none. Its remark names the codes that are broken.
Result<std::vector<Report>> findReports(QString text);

} // namespace puertas::files
