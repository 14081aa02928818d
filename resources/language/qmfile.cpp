#include "resources/language/qmfile.h"

#include <QtEndian>

namespace puertas {
namespace {

constexpr qsizetype signatureSize = 16;
enum QmTag : char { EndOfMessage = 1, SourceText = 6, ContextName = 7, MessagesBlock = 0x69 };

/// The file's blocks, and a message's fields, are each a tag, a length and so many bytes.
template <typename Visit>
void forEachField(QByteArrayView bytes, Visit visit)
{
    constexpr qsizetype headSize = 1 + sizeof(quint32);
    while (bytes.size() >= headSize) {
        if (bytes.front() == EndOfMessage) {
            bytes = bytes.sliced(1);
            continue;
        }
        // That of a null text is -1.
        const qsizetype length =
            std::clamp<qsizetype>(qFromBigEndian<qint32>(bytes.data() + 1), 0, bytes.size() - headSize);
        visit(bytes.front(), bytes.sliced(headSize, length));
        bytes = bytes.sliced(headSize + length);
    }
}

} // namespace

QmFile::QmFile(QByteArray bytes) : m_bytes(std::move(bytes))
{
    if (!m_translator.load(reinterpret_cast<const uchar*>(m_bytes.constData()), int(m_bytes.size())))
        return;
    QByteArrayView source;
    const auto readMessageField = [&](char tag, QByteArrayView field) {
        if (tag == SourceText)
            source = field;
        else if (tag == ContextName)
            m_contextOfSource.insert(source, field);
    };
    forEachField(QByteArrayView(m_bytes).sliced(signatureSize), [&](char tag, QByteArrayView block) {
        if (tag == MessagesBlock)
            forEachField(block, readMessageField);
    });
}

QString QmFile::find(const Question& question) const
{
    const auto filed = m_contextOfSource.find(QByteArrayView(question.source));
    if (filed == m_contextOfSource.end())
        return {};
    const auto findIn = [&](const char* context) {
        return m_translator.translate(context, question.source, question.disambiguation, question.count);
    };
    const QString found = findIn(question.context);
    return found.isEmpty() ? findIn(filed->toByteArray().constData()) : found;
}

} // namespace puertas
