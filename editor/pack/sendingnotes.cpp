#include "editor/pack/sendingnotes.h"

#include "editor/panels/labels.h"
#include "model/packs/collection.h"
#include "model/packs/packcheck.h"
#include "resources/drawing/sprites.h"
#include "resources/language/languages.h"
#include "resources/language/packwording.h"

#include <QBoxLayout>

namespace puertas::editor {

SendingNotes::SendingNotes(Document& document, const PackAnalysis& analysis)
    : m_document(document), m_analysis(analysis), m_warnings(makeParagraph("packWarnings")),
      m_languages(makeParagraph("languageNotes")), m_edition(makeParagraph("editionNotes")),
      m_nextEdition(makeButton(
          "nextEdition", [] { return tr("Pasar a la edición siguiente"); },
          [this] {
              m_document.edit<Pack>([] { return tr("Pasar a la edición siguiente"); },
                                    [this](Pack& pack) { pack.edition = m_lastSent->edition + 1; });
          })),
      //: A button that records this edition of the pack as sent; "it" is the pack.
      m_mark(makeButton(
          "markSent", [] { return tr("Ya lo envié"); }, [this] { markAsSent(); }))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    const auto addNote = [column](const Text& title, QLabel* note) {
        QLabel* heading = makeHeading();
        bindText(heading, &QLabel::setText, title);
        column->addWidget(heading);
        column->addWidget(note);
    };
    column->addWidget(m_warnings);
    addNote([] { return tr("Idiomas"); }, m_languages);
    //: A field and a heading: a pack's version number, as of a book; not editing.
    addNote([] { return tr("Edición"); }, m_edition);
    column->addWidget(m_nextEdition);

    bindText(m_mark, &QWidget::setToolTip, [] {
        return tr("Si mandaste el archivo por tu cuenta, así se compara con él la próxima edición.");
    });
    auto* buttons = new QHBoxLayout;
    //: A button that begins sharing the pack with other people.
    buttons->addWidget(makeButton(
        "send", [] { return tr("Enviar…"); }, [this] { emit sendChosen(); }));
    buttons->addWidget(m_mark);
    column->addLayout(buttons);

    connect(&document, &Document::changed, this,
            [this] { m_document.as<Pack>().info == m_recalledFor ? refresh() : recall(); });
    connect(&analysis, &PackAnalysis::allJudged, this, &SendingNotes::refresh);
    bindText(this, [this] { recall(); });
}

void SendingNotes::recall()
{
    m_recalledFor = m_document.as<Pack>().info;
    m_lastSent = packs::lastSent(m_document.as<Pack>());
    refresh();
}

void SendingNotes::refresh()
{
    constexpr int mostListed = 3;
    const Pack& pack = m_document.as<Pack>();
    QStringList warnings;
    for (const Problem& warning : packs::warningsOf(pack, sprites::stems()))
        if (warning.code != ProblemCode::StaleTranslation && warnings.size() < mostListed)
            warnings << puertas::describe(warning);
    writeOrHide(m_warnings, warnings.join('\n'));
    m_languages->setText(describeLanguages().join('\n'));

    const std::optional<packs::Outline> now = outline();
    const bool differs = now && m_lastSent && !now->isSameEditionAs(*m_lastSent);
    m_edition->setText(describeEdition(now).join(' '));
    m_nextEdition->setVisible(differs && pack.edition <= m_lastSent->edition &&
                              m_lastSent->edition < limits::packEdition);
    m_mark->setEnabled(!pack.info.name.simplified().isEmpty() && (differs || !m_lastSent));
}

QStringList SendingNotes::describeLanguages() const
{
    const Pack& pack = m_document.as<Pack>();
    const std::vector<packs::PackText> texts = packs::textsOf(pack);
    //: %1 is the name of the language that the pack is written in.
    QStringList lines{tr("%1: el original.").arg(Languages::nativeName(packs::sourceLanguageOf(pack)))};
    for (const auto& [language, translations] : pack.translations.asKeyValueRange()) {
        const packs::Coverage coverage = packs::coverageOf(texts, translations);
        QStringList gaps;
        //: An item of a list after a language's name. %n counts a pack's untranslated texts.
        if (coverage.missing > 0)
            gaps << tr("%n texto(s) sin traducir", nullptr, coverage.missing);
        //: An item of a list after a language's name. %n counts translations that need checking.
        if (coverage.toReview > 0)
            gaps << tr("%n texto(s) para revisar", nullptr, coverage.toReview);
        //: An item of a list after a language's name. %n counts translations of removed texts.
        if (!coverage.stale.isEmpty())
            gaps << tr("%n traducción(es) vieja(s)", nullptr, int(coverage.stale.size()));
        //: %1 is the name of a language into which the pack is fully translated.
        lines << (gaps.isEmpty() ? tr("%1: completo.").arg(Languages::nativeName(language))
                                 : tr("%1: %2.").arg(Languages::nativeName(language), listOf(gaps)));
    }
    return lines;
}

QStringList SendingNotes::describeEdition(const std::optional<packs::Outline>& outline) const
{
    if (m_document.as<Pack>().info.name.simplified().isEmpty())
        return {
            tr("Ponele un nombre al paquete, para que una edición nueva pueda reemplazar a la anterior.")};
    if (!m_lastSent)
        return {tr("Todavía no lo enviaste con este nombre y este autor.")};
    //: %1 is the version number of the pack when it was last sent.
    QStringList sentences{tr("Enviaste la edición %1.").arg(m_lastSent->edition)};
    if (!outline)
        return sentences;
    const packs::Changes changes = packs::changesBetween(*m_lastSent, *outline);
    sentences << puertas::describe(changes);
    if (!packs::areEditions(*m_lastSent, *outline))
        sentences << tr("Así llegaría como otro paquete: hace falta un autor y otro número de edición.");
    else if (!changes.changed.empty())
        sentences << tr("Lo que se ganó en un nivel que cambia queda como de la edición anterior.");
    return sentences;
}

std::optional<packs::Outline> SendingNotes::outline() const
{
    const Pack& pack = m_document.as<Pack>();
    QStringList keys;
    for (const PackEntry& entry : pack.entries)
        keys << m_analysis.findingOf(entry).recordKey;
    return keys.contains(QString()) ? std::nullopt : std::optional(packs::outlineOf(pack, keys));
}

void SendingNotes::markAsSent()
{
    if (const std::optional<Failure> failure = packs::noteSent(m_document.as<Pack>()))
        emit remarked(failure->message);
    recall();
}

} // namespace puertas::editor
