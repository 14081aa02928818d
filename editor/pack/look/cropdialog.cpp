#include "editor/pack/look/cropdialog.h"

#include "editor/panels/labels.h"
#include "resources/drawing/importing.h"
#include "resources/drawing/sprites.h"
#include "resources/speech/announce.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QSlider>

namespace puertas::editor {

CropDialog::CropDialog(const QImage& source, const QString& stem, QWidget* parent)
    : QDialog(parent), m_storedSize(storedSizeOf(stem)), m_view(new CropView(source))
{
    setWindowTitle(tr("Recortar la imagen"));
    setAttribute(Qt::WA_DeleteOnClose);

    auto* zoom = new QSlider(Qt::Horizontal);
    zoom->setObjectName("zoom");
    zoom->setRange(0, CropView::closestZoom);
    connect(zoom, &QSlider::valueChanged, m_view, &CropView::setZoom);
    connect(m_view, &CropView::zoomChanged, zoom, &QSlider::setValue);
    //: A noun: the slider that enlarges a picture being cropped.
    auto* caption = new QLabel(tr("&Zoom"));
    caption->setBuddy(zoom);
    //: A check box that crops a picture to a round shape. It agrees with "picture".
    QCheckBox* round = makeSwitch(
        "round", [] { return tr("&Redonda"); }, false);
    connect(round, &QCheckBox::toggled, m_view, &CropView::setRound);

    auto* controls = new QHBoxLayout;
    controls->addWidget(caption);
    controls->addWidget(zoom, 1);
    if (sprites::exists(sprites::named(stem)))
        m_view->setShape(m_storedSize);
    else
        controls->addWidget(makeShapeChoice(source.size()));
    controls->addWidget(round);

    QLabel* help = makeParagraph();
    help->setText(tr(
        "Arrastrá la imagen, o movela con las flechas. Se guarda solo lo que queda en el marco, sin el lugar ni la fecha de la foto."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_view, 1);
    column->addLayout(controls);
    column->addWidget(help);
    column->addWidget(buttons);
    m_view->setFocus();
}

QWidget* CropDialog::makeShapeChoice(QSize sourceSize)
{
    auto* shapes = new QComboBox;
    shapes->setObjectName("shape");
    //: What a screen reader calls the list of a crop's proportions, such as square or wide.
    shapes->setAccessibleName(tr("Forma"));
    speakChoicesOf(*shapes);
    //: A shape to crop to, which keeps the picture's own proportions.
    shapes->addItem(tr("Con su forma"), sourceSize);
    //: A shape to crop to. An adjective that agrees with "picture" or "shape".
    shapes->addItem(tr("Cuadrada"), QSize(1, 1));
    //: A shape to crop to: landscape, 16:9. It agrees with "picture" or "shape".
    shapes->addItem(tr("Apaisada"), QSize(16, 9));
    connect(shapes, &QComboBox::currentIndexChanged, m_view,
            [this, shapes] { m_view->setShape(shapes->currentData().toSize()); });
    return shapes;
}

Result<PackPicture> CropDialog::picture() const
{
    const QRectF part = m_view->part();
    return cutPicture(m_view->source(), part,
                      part.size().scaled(m_storedSize, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));
}

} // namespace puertas::editor
