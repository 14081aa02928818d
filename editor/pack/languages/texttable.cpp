#include "editor/pack/languages/texttable.h"

#include "editor/canvas/marks.h"
#include "resources/drawing/sprites.h"
#include "resources/language/languages.h"
#include "resources/language/packwording.h"
#include "resources/language/wording.h"

#include <QFont>

namespace puertas::editor {

void TextTable::follow(const Pack& pack)
{
    std::vector<packs::PackText> texts = packs::textsOf(pack);
    QStringList stale;
    for (const Translations& translations : pack.translations)
        stale << packs::coverageOf(texts, translations).stale;
    stale.removeDuplicates();

    const bool isReshaped =
        pack.translations.keys() != m_languages || std::ssize(texts) + stale.size() != rowCount();
    if (isReshaped)
        beginResetModel();
    m_pack = pack;
    m_texts = std::move(texts);
    m_stale = stale;
    m_languages = pack.translations.keys();
    if (isReshaped)
        return endResetModel();
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

std::optional<TranslationRef> TextTable::translationAt(const QModelIndex& index) const
{
    if (index.column() < FirstLanguageColumn)
        return std::nullopt;
    return TranslationRef{m_languages[index.column() - FirstLanguageColumn], sourceAt(index.row()),
                          isStale(index.row()) ? limits::textLength
                                               : packs::longestText(m_texts[index.row()].kind)};
}

QModelIndex TextTable::pendingAfter(const QModelIndex& index) const
{
    const int cells = rowCount() * columnCount();
    const int start = index.isValid() ? index.column() * rowCount() + index.row() : 0;
    for (int step = 1; step <= cells; ++step) {
        const int cell = (start + step) % cells;
        const QModelIndex next = this->index(cell % rowCount(), cell / rowCount());
        if (const Standing standing = standingAt(next);
            standing == Standing::Missing || standing == Standing::ToReview)
            return next;
    }
    return {};
}

int TextTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(std::ssize(m_texts) + m_stale.size());
}

int TextTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FirstLanguageColumn + int(m_languages.size());
}

TextTable::Standing TextTable::standingAt(const QModelIndex& index) const
{
    const std::optional<TranslationRef> at = translationAt(index);
    if (isStale(index.row()))
        return Standing::Stale;
    if (at && at->in(m_pack).text.isEmpty())
        return Standing::Missing;
    return at && at->in(m_pack).needsReview ? Standing::ToReview : Standing::Done;
}

QString TextTable::textAt(const QModelIndex& index) const
{
    //: In a table of translations: the original text is no longer in the pack.
    if (index.column() == PlaceColumn)
        return isStale(index.row()) ? tr("Ya no está") : placeOf(m_texts[index.row()]);
    //: Stands in a table's cell for a translation that has not been written yet.
    if (standingAt(index) == Standing::Missing)
        return tr("Falta");
    const std::optional<TranslationRef> at = translationAt(index);
    return at ? at->in(m_pack).text : sourceAt(index.row());
}

QVariant TextTable::data(const QModelIndex& index, int role) const
{
    const Standing standing = standingAt(index);
    const bool isPending = standing == Standing::Missing || standing == Standing::ToReview;
    switch (role) {
    case Qt::DisplayRole: return textAt(index).simplified();
    case Qt::AccessibleTextRole:
        //: %1 is a translated text that needs checking.
        return standing == Standing::ToReview ? tr("Para revisar: %1").arg(textAt(index)) : textAt(index);
    case Qt::ToolTipRole: return plainTip(data(index, Qt::AccessibleTextRole).toString());
    case Qt::DecorationRole:
        return isPending ? sprites::icon(marks::iconOfProblem(standing == Standing::Missing)) : QVariant();
    case Qt::BackgroundRole: return isPending ? marks::paper : QVariant();
    case Qt::ForegroundRole: return isPending ? marks::ink : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setItalic(standing == Standing::Missing || standing == Standing::Stale);
        font.setStrikeOut(standing == Standing::Stale && index.column() == SourceColumn);
        return font;
    }
    default: return {};
    }
}

QVariant TextTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    //: Heads the column that says where in the pack each text appears.
    if (section == PlaceColumn)
        return tr("Dónde");
    return Languages::nativeName(section == SourceColumn ? packs::sourceLanguageOf(m_pack)
                                                         : m_languages[section - FirstLanguageColumn]);
}

} // namespace puertas::editor
