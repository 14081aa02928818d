#pragma once

#include "app/session/boast.h"
#include "app/widgets/screen.h"

namespace puertas {

class Label;

/// Shows a daily's result as a line and as a picture, to copy or to save.
class BoastScreen : public Screen {
    Q_OBJECT

public:
    explicit BoastScreen(const Boast& boast);

    bool isReadingMatter() const override { return true; }
    void tell(const QString& line) override;

signals:
    void failed(const QString& headline, const QString& details);

private:
    void chooseFile();

    Boast m_boast;
    QImage m_card;
    Label* m_told;
};

} // namespace puertas
