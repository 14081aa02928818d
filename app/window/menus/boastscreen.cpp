#include "app/window/menus/boastscreen.h"

#include "app/session/gamemodule.h"
#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "model/files/disk.h"
#include "resources/dialogs/savename.h"
#include "resources/speech/announce.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QStyle>

namespace puertas {
namespace {

class CardPreview final : public QWidget {
public:
    explicit CardPreview(const QImage& card) : m_card(card) {}

protected:
    void paintEvent(QPaintEvent*) override
    {
        const QRect frame = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                                m_card.size().scaled(size(), Qt::KeepAspectRatio), rect());
        QPainter painter(this);
        if (!frame.isEmpty())
            paintPoster(painter,
                        QPixmap::fromImage(m_card.scaled(frame.size() * devicePixelRatio(),
                                                         Qt::IgnoreAspectRatio, Qt::SmoothTransformation)),
                        frame);
    }

private:
    const QImage& m_card;
};

} // namespace

BoastScreen::BoastScreen(const Boast& boast)
    : Screen(moduleOf(boast.challenge.game).theme()), m_boast(boast),
      m_told(new Label([] { return tr("No muestran el nivel ni tus jugadas."); }, Label::Role::Note))
{
    auto* preview = new CardPreview(m_card);
    bindText(this, [this, preview] {
        m_card = m_boast.card();
        preview->update();
    });
    m_told->setObjectName("told");
    auto* line = new Label([this] { return m_boast.line(); });
    //: A button that copies a line of text with the result of a daily challenge.
    auto* buttons = row({stretch,
                         new Button(
                             "copyLine", [] { return tr("Copiar la línea"); },
                             [this] {
                                 QGuiApplication::clipboard()->setText(m_boast.line());
                                 tell(tr("La línea está copiada. Pegala en cualquier chat."));
                             }),
                         new Button(
                             "copyCard", [] { return tr("Copiar la imagen"); },
                             [this] {
                                 QGuiApplication::clipboard()->setImage(m_card);
                                 tell(tr("La imagen está copiada. Pegala en cualquier chat."));
                             }),
                         new Button(
                             "saveCard", [] { return tr("Guardar la imagen…"); }, [this] { chooseFile(); }),
                         //: A button that returns to the previous screen.
                         new Button(
                             "back", [] { return tr("Volver"); }, [this] { emit dismissed(); }),
                         stretch},
                        10);
    setPage(holding(
        column(
            {{preview, 1}, panel(column({line->wrapped()->centred()})), m_told->elided()->centred(), buttons},
            8),
        18));
}

void BoastScreen::tell(const QString& line)
{
    m_told->say(verbatim(line));
    announce(*this, verbatim(line));
}

void BoastScreen::chooseFile()
{
    const auto save = [this](const QString& path) {
        QBuffer png;
        m_card.save(&png, "png");
        if (const std::optional<Failure> failure = files::saveBytes(path, png.data()))
            emit failed(tr("No se pudo guardar."), failure->message);
        else
            //: %1 is the path of the file that was just saved.
            tell(tr("Se guardó %1").arg(QDir::toNativeSeparators(path)));
    };
    askWhereToSave(*this,
                   {tr("Guardar la imagen"),
                    //: A file type in a file dialog. %1 is its pattern, *.png; keep the parentheses.
                    tr("Imágenes PNG (%1)"),
                    {"png"},
                    QDir::homePath(),
                    m_boast.challenge.recordKey().replace('/', '-')},
                   save);
}

} // namespace puertas
