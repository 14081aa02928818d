#pragma once

#include "editor/advice/advice.h"

#include <QWidget>

#include <map>

class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace puertas::editor {

/// Advice in words, under a level's verdict: how hard it is and why, and what to try next.
class AdvicePanel : public QWidget {
    Q_OBJECT

public:
    /// A game's own findings, if it has a widget of them, go between the two.
    explicit AdvicePanel(Advice& advice, QWidget* findings = nullptr);

private:
    QPushButton* createAim(const QString& name, advice::Aim::Kind kind, const Text& text, const Text& tip);
    QWidget* createAims();
    QWidget* createProgress();
    void refresh();
    QString describeSearch() const;

    Advice& m_advice;
    QLabel* m_difficulty;
    QLabel* m_reasons;
    QLabel* m_search;
    QSpinBox* m_target;
    std::map<advice::Aim::Kind, QPushButton*> m_aims;

    QWidget* m_aimsBox = nullptr;
    QWidget* m_progressBox = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_stop = nullptr;
};

} // namespace puertas::editor
