#pragma once

#include "editor/pack/languages/texttable.h"
#include "editor/panels/propertyform.h"

namespace puertas::editor {

/// One text, whole, over its translation. Empty while it is on none.
class TranslationForm : public PropertyForm {
    Q_OBJECT

public:
    explicit TranslationForm(Document& document);

    void goTo(const std::optional<TranslationRef>& translation);

signals:
    /// The translator is through with this one.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString target() const override { return m_translation.language + ' ' + m_translation.source; }
    void approve();

    Document& m_document;
    TranslationRef m_translation;
};

} // namespace puertas::editor
