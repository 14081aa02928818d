#pragma once

#include <QHash>
#include <QTranslator>

namespace puertas {

/// What `tr()` asks a translator.
struct Question {
    const char* source;
    const char* disambiguation = nullptr;
    int count = -1;
    const char* context = "Puertas";
};

/// A catalogue that Qt Linguist has released, in which a message is found by its text alone.
///
/// The code asks for a message under the name of a class, while translators see it under that of a screen. So
/// a text is translated once, however many classes use it, and a catalogue still works after its messages
/// have moved. QTranslator cannot list its messages, so their contexts are read here.
class QmFile {
public:
    /// It is empty unless the bytes are a catalogue's.
    explicit QmFile(QByteArray bytes);

    bool isEmpty() const { return m_contextOfSource.isEmpty(); }
    /// Empty if it has no translation. It leaves `%n` as it is. The context only chooses among several of one
    /// text, which a catalogue of release 2 may have.
    QString find(const Question& question) const;

private:
    QByteArray m_bytes;
    QTranslator m_translator;
    QHash<QByteArrayView, QByteArrayView> m_contextOfSource;
};

} // namespace puertas
