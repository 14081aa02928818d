#include "editor/pack/languages/languagespage.h"

#include "editor/pack/languages/cataloguefiles.h"
#include "editor/pack/languages/languagechoice.h"
#include "editor/panels/labels.h"
#include "resources/dialogs/notice.h"
#include "resources/language/languages.h"
#include "resources/speech/announce.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QTableView>

namespace puertas::editor {

LanguagesPage::LanguagesPage(Document& document)
    : Page(document), m_table(new QTableView), m_form(new TranslationForm(document)), m_help(makeParagraph()),
      m_preview(new QComboBox)
{
    m_table->setObjectName("texts");
    m_table->setModel(&m_texts);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setMinimumSectionSize(18 * fontMetrics().horizontalAdvance('n'));
    bindText(m_table, &QWidget::setAccessibleName, [] { return tr("Los textos del paquete"); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &LanguagesPage::followCell);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(m_table, signal, this, [this](const QModelIndex& index) {
            if (m_texts.translationAt(index))
                m_form->setFocus();
        });
    connect(m_form, &TranslationForm::finished, this, &LanguagesPage::goToPending);

    auto* column = new QVBoxLayout(this);
    column->addLayout(buildSettings());
    column->addLayout(buildCommands());
    column->addWidget(m_table, 1);
    column->addWidget(m_help);
    column->addWidget(m_form);
    setFocusProxy(m_table);
}

QBoxLayout* LanguagesPage::buildSettings()
{
    m_source = new QPushButton;
    m_source->setObjectName("sourceLanguage");
    auto* choice = new LanguageChoice(document(), m_source);
    m_source->setMenu(choice);
    connect(choice, &LanguageChoice::chosen, this, [this](const QString& code) {
        document().edit<Pack>([] { return tr("Cambiar el idioma"); },
                              [&](Pack& pack) { pack.language = code; });
    });
    m_preview->setObjectName("previewLanguage");
    m_preview->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    speakChoicesOf(*m_preview);

    auto* row = new QHBoxLayout;
    const auto addCaptioned = [row](const Text& text, QWidget* control) {
        auto* caption = new QLabel;
        caption->setBuddy(control);
        bindText(caption, &QLabel::setText, text);
        row->addWidget(caption);
        row->addWidget(control);
    };
    //: Followed by a button with the name of the language that the pack is written in.
    addCaptioned([] { return tr("Está escrito en"); }, m_source);
    row->addStretch();
    addCaptioned([] { return tr("F5 lo muestra en"); }, m_preview);
    return row;
}

QBoxLayout* LanguagesPage::buildCommands()
{
    QPushButton* add = makeButton(
        "addLanguage", [] { return tr("Agregar idioma"); }, [] {});
    auto* choice = new LanguageChoice(document(), add);
    add->setMenu(choice);
    connect(choice, &LanguageChoice::chosen, this, &LanguagesPage::addLanguage);

    const auto remove = [this] {
        document().edit<Pack>([] { return tr("Quitar un idioma"); },
                              [code = currentLanguage()](Pack& pack) { pack.translations.remove(code); });
    };
    m_aboutLanguage = {
        //: A button that removes a language's translations from a pack; "it" is the language.
        makeButton(
            "removeLanguage", [] { return tr("Quitarlo"); }, remove),
        makeButton(
            "exportTexts", [] { return tr("Exportar .ts…"); },
            [this] { report(exportCatalogue(this, document().as<Pack>(), currentLanguage())); }),
    };
    QPushButton* takeIn = makeButton(
        "importTexts", [] { return tr("Importar .ts…"); },
        [this] { report(importCatalogue(this, document(), currentLanguage())); });
    //: A button that clears the translations whose original text is no longer in the pack.
    m_clearStale = makeButton(
        "clearStale", [] { return tr("Limpiar las viejas"); }, [this] { clearStale(); });
    bindText(m_clearStale, &QWidget::setToolTip, [] {
        return tr(
            "La traducción de un texto que ya no está pasa al que se le parece, para revisar. Si no hay ninguno, se borra.");
    });

    auto* row = new QHBoxLayout;
    for (QPushButton* button : QList{add} + m_aboutLanguage + QList{takeIn, m_clearStale})
        row->addWidget(button);
    row->addStretch();
    return row;
}

QString LanguagesPage::previewLanguage() const
{
    const Pack& pack = document().as<Pack>();
    const QString chosen = m_preview->currentData().toString();
    return pack.translations.contains(chosen) ? chosen : packs::sourceLanguageOf(pack);
}

void LanguagesPage::refresh()
{
    const Pack& pack = document().as<Pack>();
    const QModelIndex cell = m_table->currentIndex();
    m_texts.follow(pack);
    if (!m_table->currentIndex().isValid())
        m_table->setCurrentIndex(
            m_texts.index(std::min(std::max(cell.row(), 0), m_texts.rowCount() - 1),
                          std::min(std::max<int>(cell.column(), TextTable::FirstLanguageColumn),
                                   m_texts.columnCount() - 1)));
    followCell();

    const QString previewed = previewLanguage();
    m_preview->clear();
    for (const QString& code : QStringList{packs::sourceLanguageOf(pack)} + pack.translations.keys())
        m_preview->addItem(Languages::nativeName(code), code);
    m_preview->setCurrentIndex(m_preview->findData(previewed));
    m_source->setText(plainCaption(m_preview->itemText(0)));
    m_clearStale->setVisible(m_texts.hasStale());
    for (QPushButton* button : std::as_const(m_aboutLanguage))
        button->setEnabled(!pack.translations.isEmpty());
}

void LanguagesPage::followCell()
{
    const std::optional<TranslationRef> translation = m_texts.translationAt(m_table->currentIndex());
    m_form->goTo(translation);
    writeOrHide(m_help,
                translation ? QString()
                : currentLanguage().isEmpty()
                    ? tr("Agregá un idioma para traducir el paquete, o para que lo traduzca otra persona.")
                    : tr("Elegí una celda de otro idioma para escribir su traducción."));
}

void LanguagesPage::goToPending()
{
    const QModelIndex next = m_texts.pendingAfter(m_table->currentIndex());
    if (!next.isValid())
        return emit remarked(tr("No queda nada por traducir ni por revisar."));
    m_table->setCurrentIndex(next);
    m_form->setFocus();
    announce(*m_form, verbatim(m_texts.translationAt(next)->source));
}

QString LanguagesPage::currentLanguage() const
{
    const std::optional<TranslationRef> translation = m_texts.translationAt(m_table->currentIndex());
    return translation ? translation->language : document().as<Pack>().translations.keys().value(0);
}

void LanguagesPage::addLanguage(const QString& code)
{
    document().edit<Pack>([] { return tr("Agregar idioma"); },
                          [&](Pack& pack) { pack.translations.insert(code, {}); });
    m_table->setCurrentIndex(m_texts.index(0, m_texts.columnOf(code)));
    m_form->setFocus();
}

void LanguagesPage::clearStale()
{
    document().edit<Pack>([] { return tr("Limpiar las traducciones viejas"); },
                          [](Pack& pack) {
                              const std::vector<packs::PackText> texts = packs::textsOf(pack);
                              for (Translations& translations : pack.translations) {
                                  packs::adoptStaleTranslations(texts, translations);
                                  for (const QString& source : packs::coverageOf(texts, translations).stale)
                                      translations.remove(source);
                              }
                          });
}

void LanguagesPage::report(const Result<QString>& outcome)
{
    if (!outcome)
        showNotice(this, tr("No se pudo usar el archivo"), outcome.failure().message);
    else if (!outcome->isEmpty())
        emit remarked(*outcome);
}

} // namespace puertas::editor
