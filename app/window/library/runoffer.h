#pragma once

#include "app/widgets/screen.h"
#include "model/packs/judging.h"

namespace puertas {

class Label;

/// A run that came as a code: its level, what playing it again has shown, and the ways to answer it.
class RunOffer : public Screen {
    Q_OBJECT

public:
    RunOffer(const Level& level, packs::RunResult result, bool isByAuthor);

    bool isReadingMatter() const override { return true; }

    void tell(const QString& line) override;

signals:
    void playChosen();
    void ghostChosen();
    void watchChosen();
    void keepChosen();

private:
    Label* m_note;
};

} // namespace puertas
