#include "editor/pack/story/speechform.h"

#include "editor/panels/labels.h"
#include "editor/panels/picturelist.h"
#include "resources/drawing/sprites.h"

#include <QLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace puertas::editor {
namespace {

std::vector<PictureList::Entry> portraitsOf(const Skin& skin)
{
    std::vector<PictureList::Entry> entries = ownPicturesOf(skin);
    entries.insert(entries.begin(), {{}, SpeechForm::tr("Sin retrato"), "scene.png"});
    for (const char* stem :
         {"snake", "guard", "guard-sentry", "guard-patrol", "dog", "metalgear", "mario-front", "luigi-front",
          "rolo", "tito-superheroe", "juanita-superheroe", "azucena", "jorge", "sandra", "bot"})
        entries.push_back({stem, stem});
    for (const QString& stem : sprites::stems("portraits"))
        entries.push_back({stem, stem});
    return entries;
}

} // namespace

SpeechForm::SpeechForm(Document& document) : PropertyForm(document), m_importer(document, *this)
{
    setObjectName("speech");
    layout()->setContentsMargins({});
    addSection({}, [this, &document] { return m_speech.speechIn(document.as<Pack>()) != nullptr; });
    m_speaker = addText(field(
        "speaker", [] { return tr("Quién habla"); }, &Speech::speaker));
    //: The field for the words that one character says in a story scene.
    m_words = addParagraph(field(
        "says", [] { return tr("Qué dice"); }, &Speech::words));
    addPortraits(document);
}

void SpeechForm::goTo(const SpeechRef& speech)
{
    m_speech = speech;
    refresh();
}

void SpeechForm::beginTyping()
{
    m_speaker->text().isEmpty() ? m_speaker->setFocus() : m_words->setFocus();
}

QString SpeechForm::target() const
{
    const auto& [level, isAfter, isOfChapter] = m_speech.moment;
    return QString("%1 %2 %3 %4").arg(level).arg(int(isAfter)).arg(int(isOfChapter)).arg(m_speech.index);
}

Property<QString> SpeechForm::field(const QString& name, const Text& label, QString Speech::*member)
{
    return stored<Pack>(
        name, label, [this](auto& pack) -> auto& { return *m_speech.speechIn(pack); }, member);
}

void SpeechForm::addPortraits(const Document& document)
{
    //: The field that chooses the picture of who speaks in a story scene; not orientation.
    const Property<QString> portrait = field(
        "portrait", [] { return tr("Retrato"); }, &Speech::portrait);
    auto* portraits = new PictureList(portrait.name, PictureList::Shape::Strip, portrait.label);
    connect(portraits, &PictureList::picked, this, portrait.write);
    keepFresh([portraits, portrait, &document] {
        portraits->list(portraitsOf(document.as<Pack>().skin));
        portraits->goTo(portrait.read());
    });
    const auto use = [this](Pack& pack, const QString& stem) {
        if (Speech* speech = m_speech.speechIn(pack))
            speech->portrait = stem;
    };
    addRow(
        "importPortrait", portrait.label,
        makeButton(
            {}, [] { return tr("Usar una foto o un dibujo…"); }, [this, use] { m_importer.ask({}, use); }));
    addRow(portraits);
}

} // namespace puertas::editor
