#include "model/core/tr.h"
#include "model/packs/campaign.h"
#include "model/packs/texts.h"
#include "resources/language/dates.h"
#include "resources/language/languages.h"
#include "resources/language/wording.h"
#include "resources/translating/template.h"
#include "support/catalogues.h"

#include <QDir>

namespace puertas::test {

/// Whether the catalogues are also up to date with the code is the CTest entry `translations/fresh`.
class CatalogueTest : public QObject {
    Q_OBJECT

    static QString offTheMap() { return Tr::tr("No se puede salir del mapa."); }
    static QString ofTheEditor() { return Tr::tr("&Cerrar la pestaña"); }

    static std::optional<CataloguePart> partOf(const QString& source)
    {
        for (const CataloguePart part : catalogueParts)
            if (std::ranges::count(messagesOf(part), source, &ts::Message::source) > 0)
                return part;
        return std::nullopt;
    }

private slots:
    void init() { wipeUserFolders(); }

    void everyTranslationKeepsItsPlaceholders_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(PUERTAS_SOURCE_DIR "/translations").entryInfoList({"*.ts"}))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void everyTranslationKeepsItsPlaceholders()
    {
        QFETCH(QString, path);
        static const QRegularExpression mnemonic("&\\w", QRegularExpression::UseUnicodePropertiesOption);
        const Result<ts::Catalogue> catalogue = ts::load(path);
        QVERIFY(catalogue && !catalogue->messages.empty());
        for (const ts::Message& message : catalogue->messages) {
            if (!message.isTranslated())
                continue;
            for (const QString& form : message.forms) {
                QVERIFY2(!form.isEmpty() && !form.contains("(s)"), qPrintable(message.source));
                QVERIFY2(keepsPlaceholders(message.source, form, message.isPlural), qPrintable(form));
                QVERIFY2(form.count(mnemonic) == message.source.count(mnemonic), qPrintable(form));
            }
            QVERIFY2(message.forms.last().contains("%n") == message.source.contains("%n"),
                     qPrintable(message.source));
        }
    }

    void spanishEnglishAndPortugueseAreComplete()
    {
        const Phrasebook spanish({"es"});
        const QRegularExpression bothForms(R"(\w\(\w+\))");
        for (const CataloguePart part : catalogueParts) {
            for (const ts::Message& message : messagesOf(part))
                QVERIFY2(!message.isPlural || !spanish.formsOf(message).join(' ').contains(bothForms),
                         qPrintable(message.source));
            for (const QString code : {"en", "pt_BR"}) {
                const auto catalogue =
                    ts::load(PUERTAS_SOURCE_DIR "/translations/" + catalogueName(part, code) + ".ts");
                for (const ts::Message& message : catalogue->messages)
                    QVERIFY2(message.isFinished, qPrintable(code + ": " + message.source));
                QCOMPARE(Phrasebook({code}).countTranslated(part), std::ssize(messagesOf(part)));
            }
        }
    }

    void everyPlaceholderAndEveryOneWordMessageHasANote()
    {
        for (const CataloguePart part : catalogueParts) {
            for (const ts::Message& message : messagesOf(part)) {
                const QString note = message.developerComment + message.disambiguation;
                if (!message.source.contains(' ') || message.source.contains(placeholderPattern()))
                    QVERIFY2(!note.isEmpty(), qPrintable(message.source));
                for (const QRegularExpressionMatch& mark : placeholderPattern().globalMatch(message.source))
                    QVERIFY2(mark.captured(1) == "n" || note.contains('%' + mark.captured(1)),
                             qPrintable(message.source + " has no word on " + mark.captured()));
            }
        }
    }

    void thePartsAreApartAndTheirContextsAreScreens()
    {
        QCOMPARE(partOf("No se puede salir del mapa."), CataloguePart::Game);
        QCOMPARE(partOf("Cajón"), CataloguePart::Game); // The editor says it too.
        QCOMPARE(partOf(infoOf(campaignOf(Game::Snake).front().entry().level()).briefing),
                 CataloguePart::Stories);
        QCOMPARE(partOf("&Cerrar la pestaña"), CataloguePart::Editor);
        QCOMPARE(partOf("Muestra esta ayuda."), CataloguePart::Editor);
        QCOMPARE(messagesOf(CataloguePart::Game).front().context, "01 Main menu");
        // One text in two files would have only the first's translation.
        for (const ts::Message& message : messagesOf(CataloguePart::Editor))
            QVERIFY2(partOf(message.source) == CataloguePart::Editor, qPrintable(message.source));
    }

    void noStoryIsCutToItsLimitInAnyLanguage()
    {
        for (const QString& code : Languages::available()) {
            const Phrasebook phrasebook({code});
            for (const Game game : gameNames.values())
                for (const packs::PackText& each : packs::textsOf(Campaign::builtIn(game)->pack()))
                    QCOMPARE_LE(phrasebook.lookUp({qUtf8Printable(each.text)}).size(),
                                packs::longestText(each.kind));
        }
    }

    void whatIsMissingFollowsTheSystemsLanguagesAndThenEnglish()
    {
        QCOMPARE(fallbacksOf("fr", {"fr-CA", "it-IT", "de-AT", "pt"}),
                 QStringList({"fr", "de", "pt_BR", "en", "es"}));
        QCOMPARE(fallbacksOf("de", {"es-AR", "fr"}), QStringList({"de", "es"}));
        QCOMPARE(fallbacksOf("es", {"en-US"}), QStringList{"es"});

        PUERTAS_NEEDS_BUILD_TOOLS();
        QVERIFY(release("puertas_it", {translationOf("No se puede salir del mapa.", "Non si esce.")}));
        for (const auto& [system, expected] : {std::pair("pt_PT", "&Fechar a aba"),
                                               {"es_AR", "&Cerrar la pestaña"},
                                               {"it_IT", "&Close the tab"},
                                               {"C", "&Close the tab"}}) {
            Languages languages{QLocale(system)};
            languages.use("it");
            QCOMPARE(offTheMap(), "Non si esce.");
            QCOMPARE(ofTheEditor(), expected);
            QCOMPARE(Tr::tr("%n turno(s)", nullptr, 1).count('('), 0);
        }
    }

    void aBrokenPlaceholderFallsBack()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        const std::vector<ts::Message> broken{translationOf("Nivel %1", "Livello"),
                                              translationOf("Par %1", "Par %1 %2"),
                                              translationOf("Te espera: %1", "%n: %1")};
        std::vector<ts::Message> messages = broken;
        messages.push_back(translationOf("%n turno(s)", "un turno~%n turni"));
        messages.push_back(translationOf("Niveles: %1 de %2", "%2%1"));
        QVERIFY(release("puertas_it", messages));
        Languages languages;
        languages.use("it");
        QCOMPARE(Tr::tr("Nivel %1").arg(3), "Level 3");
        QCOMPARE(Tr::tr("Par %1").arg(3), "Par 3");
        for (const ts::Message& message : broken)
            QCOMPARE(Phrasebook({"it"}).stateOf(message), Phrasebook::State::Broken);
        QCOMPARE(Tr::tr("%n turno(s)", nullptr, 1), "un turno");
        QVERIFY(keepsPlaceholders("El 70% de %1", "%1, %70", false));
        QCOMPARE(Tr::tr("Niveles: %1 de %2").arg(31).arg(12).remove(u'\u2060'), "1231");
        QCOMPARE(Phrasebook({"it"}).countTranslated(CataloguePart::Game), 2);
    }

    void arabicHasSixPluralFormsAndTheDigitsOfTheKeys()
    {
        Languages languages{QLocale("ar_EG")};
        languages.use("ar");
        QStringList said;
        for (const int count : {1, 2, 3, 11, 100})
            said << Tr::tr("%n turno(s)", nullptr, count).remove(QString::number(count));
        QCOMPARE(said.removeDuplicates(), 0);
        QCOMPARE(QLocale().toString(12), "12");
    }

    /// Release 2 had one file for a language, with a context for each class.
    void aCatalogueOfAnEarlierReleaseStillWorks()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        const CampaignLevel level = campaignOf(Game::Snake).front();
        QVERIFY(release("puertas_it",
                        {translationOf("No se puede salir del mapa.", "Non si esce.", "Puertas"),
                         translationOf("&Cerrar la pestaña", "&Chiudi", "puertas::editor::FileMenu"),
                         translationOf(infoOf(level.entry().level()).name, "Uno", "Campaign")}));
        Languages languages;
        languages.use("it");
        QCOMPARE(QStringList({offTheMap(), ofTheEditor(), level.name()}),
                 QStringList({"Non si esce.", "&Chiudi", "Uno"}));
        for (const CataloguePart part : catalogueParts)
            QCOMPARE(Phrasebook({"it"}).countTranslated(part), 1);
    }

    void aTextThatAnEarlierReleaseTranslatedTwiceKeepsItsSense()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        QVERIFY(
            release("puertas_it-IT", {translationOf("Arriba", "Su", "Puertas"),
                                      translationOf("Arriba", "In alto", "puertas::editor::ResizeDialog")}));
        Languages languages;
        languages.use(*Languages::match("it_IT"));
        QCOMPARE(Tr::tr("Arriba"), "Su");

        const QString path = pathOf(Folder::Translations) + "/puertas_it-IT.ts";
        QCOMPARE(saveTranslationTemplate(path)->vanished, 1);
        const ts::Catalogue saved = *ts::load(path);
        QVERIFY(!std::ranges::find(saved.messages, "Arriba", &ts::Message::source)->isFinished);
    }

    void aDamagedCatalogueGivesOnlyWhatItHolds()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        QVERIFY(release("puertas_it", {translationOf("Cajón", "Cassa")}));
        const QByteArray whole = readFile(pathOf(Folder::Translations) + "/puertas_it.qm");
        QCOMPARE(QmFile(whole).find({"Cajón"}), "Cassa");
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(QStringList({"", "Cassa"}).contains(QmFile(whole.first(size)).find({"Cajón"})));
    }

    void datesFollowThePersonsRegion()
    {
        const QDate day(2026, 12, 31);
        for (const auto& [system, language, figures, first] :
             {std::tuple("en_GB", "en", "31/12/2026", Qt::Monday),
              {"en_US", "en", "12/31/26", Qt::Sunday},
              {"de_DE", "en", "31.12.26", Qt::Monday},
              {"C", "fr", "31/12/2026", Qt::Monday}}) {
            Languages languages{QLocale(system)};
            languages.use(language);
            QCOMPARE(dates::inFigures(day), figures);
            QCOMPARE(dates::firstDayOfWeek(), first);
        }
        Languages british{QLocale("en_GB")};
        british.use("en");
        QVERIFY(QLocale().toString(day).endsWith("31 December 2026"));
        british.use("zh_CN");
        QCOMPARE(dates::dayAndMonth(day).remove(u'\u2060'), "12月31日");
    }

    void theTemplateCarriesATranslatorsWorkOver()
    {
        const QString path =
            writeFile(pathOf(Folder::Translations) + "/puertas_pl.ts", R"(<TS version="2.1" language="pl">
            <context><name>Elsewhere</name>
              <message><location line="1"/><source>No se puede salir del mapa.</source>
                <translatorcomment>Mine</translatorcomment><translation>Nie &amp; &lt;nie&gt;</translation></message>
              <message numerus="yes"><source>Hay %n problema(s) más.</source><translation type="unfinished">
                <numerusform>%n a</numerusform><numerusform>%n b</numerusform><numerusform>%n c</numerusform></translation></message>
              <message><source>Un texto de antes</source><translation>Nie ma</translation></message>
              <message><source>Descartar</source><translation type="unfinished">Inne</translation></message>
            </context>
            <context><name>puertas::editor::RecoveryOffer</name>
              <message><source>Descartar</source><translation>Odrzuć</translation></message>
            </context></TS>)");
        const Result<CarriedOver> carried = saveTranslationTemplate(path);
        QVERIFY2(carried, qPrintable(carried.failure().message));
        QCOMPARE(carried->matched, 3);
        const QString editors = pathOf(Folder::Translations) + "/puertas-editor_pl.ts";
        const auto readBoth = [&] { return readFile(path) + readFile(editors); };
        QCOMPARE(ts::load(editors)->messages.size(), messagesOf(CataloguePart::Editor).size());
        const QByteArray saved = readBoth();
        for (const char* part :
             {R"(language="pl")", "<translatorcomment>Mine<", R"(type="vanished">Nie ma<)", ">Inne<"})
            QVERIFY2(saved.contains(part), part);
        QVERIFY(saveTranslationTemplate(editors));
        QCOMPARE(readBoth(), saved);

        PUERTAS_NEEDS_BUILD_TOOLS();
        QCOMPARE(QProcess::execute(PUERTAS_LRELEASE, {"-silent", path, editors}), 0);
        Languages languages;
        languages.use("pl");
        QCOMPARE(offTheMap(), "Nie & <nie>");
        QCOMPARE(Tr::tr("Descartar"), "Odrzuć");
        QCOMPARE(Tr::tr("Hay %n problema(s) más.", nullptr, 5), "5 c");
    }

    void theTemplateNeverOverwritesWhatItCannotRead()
    {
        for (const QByteArray bytes : {"<TS><context><name>a</name><message>", "<html/>", "let x = 1;"}) {
            const QString path = writeFile(pathOf(Folder::Translations) + "/other.ts", bytes);
            QVERIFY(saveTranslationTemplate(path).failure().message.contains("other.ts: Línea 1"));
            QCOMPARE(readFile(path), bytes);
        }
    }

    void aTextIsShortenedBetweenCharacters()
    {
        for (const QString character : {"🎃", "🇦🇷", "👩‍👩‍👧", "👍🏽", "e\u0301"}) {
            const int length = int(character.toUcs4().size());
            const QString text = character.repeated(3);
            for (int longest = 0; longest < 3 * length; ++longest)
                QCOMPARE(shortened(text, longest), character.repeated(longest / length) + u'…');
            QCOMPARE(shortened(text, 3 * length), text);
        }
    }

    void aSpanishListSaysEBeforeAnI()
    {
        Languages languages;
        languages.use("es");
        QCOMPARE(listOf({"arriba", "izquierda"}), "arriba e izquierda");
        QCOMPARE(listOf({"izquierda", "agua", "hielo"}), "izquierda, agua y hielo");
        QCOMPARE(listOf({}), "");
    }
};

PUERTAS_SUITE(CatalogueTest)

} // namespace puertas::test

#include "cataloguetest.moc"
