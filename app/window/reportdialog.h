#pragma once

#include "app/storage/diary.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace puertas {

/// "Send my progress": shows the player all that a report on a campaign holds, and gives it as a code or a
/// file.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(const CampaignPtr& campaign, Diary& diary, QWidget* parent);

private:
    QWidget* createTable(const CampaignPtr& campaign, Diary& diary) const;
    QString code() const;
    void copy();
    void save();
    void tell(const QString& line);

    Report m_report;
    QString m_packName;
    QLineEdit* m_name;
    QLabel* m_outcome;
};

} // namespace puertas
