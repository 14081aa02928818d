#pragma once

#include <QAbstractNativeEventFilter>
#include <QTimer>

#include <map>
#include <optional>

class QKeyEvent;

namespace puertas {

/// What the keys type, by their native scan codes. Whenever that changes, so does the Wording.
///
/// X11 and Windows tell the whole layout, and when it changes. Wayland tells Qt alone, so there each key is
/// learnt as it is pressed.
class KeyboardLayout final : public QObject, private QAbstractNativeEventFilter {
public:
    static KeyboardLayout& instance();

    /// Without Shift. Nothing unless it is known, and in Latin-1: keys of other scripts also bear the US
    /// letter.
    std::optional<QChar> characterTypedBy(int nativeScanCode) const;

private:
    using Characters = std::map<int, QChar>;

    KeyboardLayout();

    bool eventFilter(QObject* watched, QEvent* event) override;
    bool nativeEventFilter(const QByteArray& type, void* message, qintptr* result) override;
    static Characters askSystem();
    void learnFrom(const QKeyEvent& event);
    void adopt(const Characters& characters);

    Characters m_characters = askSystem();
    QTimer m_askSoon;
    bool m_isLearnt = m_characters.empty();
    [[maybe_unused]] int m_xkbEvent = -1;
    [[maybe_unused]] int m_xkbGroup = -1;
};

} // namespace puertas
