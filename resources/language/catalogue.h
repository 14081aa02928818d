#pragma once

#include <QTranslator>

namespace puertas {

/// A translator's own `.qm` file. Qt files each message under the name of the class that shows it, so a
/// catalogue made for an earlier release is also asked under the names that the class had then.
class Catalogue final : public QTranslator {
public:
    /// Keeps a copy of the bytes, so that the file can be overwritten while it is in use. One that is no
    /// catalogue translates nothing.
    explicit Catalogue(QByteArray bytes);

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int n) const override;

private:
    QByteArray m_bytes;
};

/// A `.ts` file to start a language from: every message, untranslated, with its English as a comment.
QByteArray translationTemplate();

} // namespace puertas
