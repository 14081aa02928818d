#pragma once

#include "editor/pack/look/pictureimporter.h"
#include "editor/pack/story/moment.h"
#include "editor/panels/propertyform.h"

namespace puertas::editor {

/// Who speaks, with what face, and what they say. Empty while it is on no speech.
class SpeechForm : public PropertyForm {
    Q_OBJECT

public:
    explicit SpeechForm(Document& document);

    void goTo(const SpeechRef& speech);
    /// At the first thing that it lacks.
    void beginTyping();

private:
    QString target() const override;
    Property<QString> field(const QString& name, const Text& label, QString Speech::*member);
    void addPortraits(const Document& document);

    SpeechRef m_speech;
    PictureImporter m_importer;
    QLineEdit* m_speaker;
    QPlainTextEdit* m_words;
};

} // namespace puertas::editor
