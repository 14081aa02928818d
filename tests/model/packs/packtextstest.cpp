#include "model/packs/texts.h"
#include "support/packs.h"
#include "support/suite.h"

namespace puertas::test {

class PackTextsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayerGetsTheNearestLanguage_data()
    {
        QTest::addColumn<QString>("writtenIn");
        QTest::addColumn<QString>("translatedInto");
        QTest::addColumn<QString>("player");
        QTest::addColumn<QString>("read");
        QTest::newRow("the very one") << ""
                                      << "pt pt_PT"
                                      << "pt_PT"
                                      << "pt_PT";
        QTest::newRow("its base") << ""
                                  << "pt pt_PT"
                                  << "pt_BR"
                                  << "pt";
        QTest::newRow("another region") << ""
                                        << "en pt_PT"
                                        << "pt-br"
                                        << "pt_PT";
        QTest::newRow("English before Spanish") << ""
                                                << "en pt"
                                                << "fr"
                                                << "en";
        QTest::newRow("but not for Spanish") << ""
                                             << "en"
                                             << "es_AR"
                                             << "original";
        QTest::newRow("Spanish before the rest") << "de"
                                                 << "es pt"
                                                 << "fr"
                                                 << "es";
        QTest::newRow("written in English") << "en"
                                            << "es"
                                            << "pt_BR"
                                            << "original";
        QTest::newRow("nothing near") << "de"
                                      << "pt"
                                      << "fr"
                                      << "original";
    }

    void aPlayerGetsTheNearestLanguage()
    {
        QFETCH(const QString, writtenIn);
        QFETCH(const QString, translatedInto);
        QFETCH(const QString, player);
        Pack pack;
        pack.language = writtenIn;
        for (const QString& code : translatedInto.split(' '))
            pack.translations[code]["original"] = {code};
        QTEST(packs::translated(pack, "original", player), "read");
    }

    void everyTextIsListedOnceAndReworded()
    {
        Pack pack = corridors({2, 3});
        pack.description = "description";
        pack.closing = "closing";
        pack.chapters = {{"chapter", 0, 0, {{{"who", "opening"}}, {{"who", "parting"}}}}};
        pack.entries[1].story = {{{"who", "before"}}, {{"other", "after"}}};
        editLevel(pack, 0, [](LevelInfo& info) {
            info = {"first", {}, {}, "briefing", "tip", {{{}, {}, "sign"}}};
        });
        QStringList texts;
        for (const packs::PackText& each :
             packs::textsOf(packs::reworded(pack, [](const QString& text) { return text.toUpper(); })))
            texts << each.text;
        QCOMPARE(
            texts.join(' '),
            "REGALO DESCRIPTION CHAPTER WHO OPENING FIRST BRIEFING TIP SIGN BEFORE NIVEL 2 OTHER AFTER PARTING CLOSING");
    }

    void aTranslatedLevelIsStillWithinTheLimitsOfAFile()
    {
        Level level = corridors({2}).entries[0].level();
        infoOf(level).decoration = {{{}, {}, "Hola"}};
        const Level translated = packs::reworded(level, [](const QString&) { return QString(400, 'a'); });
        QCOMPARE(*files::parseLevel(files::serialize(translated)), translated);
    }

    void aPackCanBeTurnedIntoOneOfItsLanguages()
    {
        Pack pack;
        pack.closing = "Fin";
        pack.translations = {{"en", {{"Fin", {"The end"}}}}, {"pt", {{"Fin", {"Fim"}}}}};
        const Pack english = packs::writtenIn(pack, "en");
        QCOMPARE(english.closing, "The end");
        QCOMPARE(english.translations.keys(), (QStringList{"es", "pt"}));
        QCOMPARE(packs::translated(english, english.closing, "pt_BR"), "Fim");
        QVERIFY(packs::writtenIn(english, "es").translations == pack.translations);
    }

    void anEditedTextKeepsItsTranslationForReview()
    {
        Pack before = corridors({2, 3});
        before.closing = "Fin.";
        before.translations["en"] = {{"Fin.", {"The end."}}, {"Nivel 1", {"One"}}, {"Nivel 2", {"Two"}}};
        Pack after = before;
        after.closing = "¡Fin!";
        after.move(0, 1);
        packs::carryTranslations(before, after);
        QVERIFY(after.translations["en"] ==
                (Translations{{"¡Fin!", {"The end.", true}}, {"Nivel 1", {"One"}}, {"Nivel 2", {"Two"}}}));

        after.remove(0);
        const packs::Coverage coverage = packs::coverageOf(packs::textsOf(after), after.translations["en"]);
        QCOMPARE(coverage.missing, 1);
        QCOMPARE(coverage.toReview, 1);
        QCOMPARE(coverage.stale, QStringList{"Nivel 2"});
    }
};

PUERTAS_SUITE(PackTextsTest)

} // namespace puertas::test

#include "packtextstest.moc"
