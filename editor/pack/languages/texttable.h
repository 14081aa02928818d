#pragma once

#include "model/packs/texts.h"

#include <QAbstractTableModel>

namespace puertas::editor {

/// One text in one language.
struct TranslationRef {
    QString language;
    QString source;
    int longest = limits::textLength;

    Translation in(const Pack& pack) const { return pack.translations.value(language).value(source); }
};

/// A row for each of a pack's texts and then for each stale translation, and a column for each language.
class TextTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PlaceColumn, SourceColumn, FirstLanguageColumn };

    void follow(const Pack& pack);
    /// Nothing outside the translations.
    std::optional<TranslationRef> translationAt(const QModelIndex& index) const;
    /// The next translation that is missing or to be reviewed, down each column and round again.
    QModelIndex pendingAfter(const QModelIndex& index) const;
    int columnOf(const QString& language) const
    {
        return FirstLanguageColumn + int(m_languages.indexOf(language));
    }
    bool hasStale() const { return !m_stale.isEmpty(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum class Standing { Done, Missing, ToReview, Stale };

    bool isStale(int row) const { return row >= std::ssize(m_texts); }
    QString sourceAt(int row) const
    {
        return isStale(row) ? m_stale[row - std::ssize(m_texts)] : m_texts[row].text;
    }
    Standing standingAt(const QModelIndex& index) const;
    QString textAt(const QModelIndex& index) const;

    Pack m_pack;
    std::vector<packs::PackText> m_texts;
    QStringList m_stale;
    QStringList m_languages;
};

} // namespace puertas::editor
