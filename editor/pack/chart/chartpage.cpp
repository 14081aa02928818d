#include "editor/pack/chart/chartpage.h"

#include "editor/pack/chart/chartboard.h"
#include "editor/panels/labels.h"
#include "resources/speech/announce.h"

#include <QComboBox>

namespace puertas::editor {

ChartPage::ChartPage(Document& document)
    : Page(document), m_importer(document, *this), m_pictures(new QComboBox),
      m_spread(makeButton(
          "spreadLevels", [] { return tr("Repartir los niveles"); },
          //: A button and an undo step: lays a pack's levels along a path on its overview map.
          [&document] { document.edit<Pack>([] { return tr("Repartir los niveles"); }, spreadLevels); })),
      m_remove(makeButton(
          "removeChart", [] { return tr("Quitar"); }, [this] { useDrawing({}); })),
      m_board(new ChartBoard(document)), m_help(makeParagraph())
{
    m_pictures->setObjectName("chartPicture");
    m_pictures->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bindText(m_pictures, &QWidget::setAccessibleName, [] { return tr("Imagen del mapa"); });
    speakChoicesOf(*m_pictures);
    connect(m_pictures, &QComboBox::activated, this,
            [this] { useDrawing(m_pictures->currentData().toString()); });

    auto* choices = new QHBoxLayout;
    choices->addWidget(m_pictures);
    choices->addWidget(makeButton(
        "importChart", [] { return tr("Usar una foto o un dibujo…"); },
        [this] { m_importer.ask(Skin::chart); }));
    choices->addWidget(m_remove);
    choices->addStretch(1);
    choices->addWidget(m_spread);
    auto* column = new QVBoxLayout(this);
    column->addLayout(choices);
    column->addWidget(m_help);
    column->addWidget(m_board, 1);
    column->addStretch();
}

void ChartPage::useDrawing(const QString& stem)
{
    document().edit<Pack>([] { return tr("Cambiar el mapa"); },
                          [stem](Pack& pack) { useDrawingAsChart(pack, stem); });
}

void ChartPage::refresh()
{
    const Pack& pack = document().as<Pack>();
    const bool hasChart = pack.skin.hasChart();
    m_pictures->clear();
    m_pictures->addItem(tr("Sin mapa"), QString());
    m_pictures->addItem(tr("Una isla"), "map-island");
    m_pictures->addItem(tr("Un barrio"), "map-neighbourhood");
    //: A built-in picture for a pack's overview map of levels.
    m_pictures->addItem(tr("Unas torres"), "map-skyline");
    const bool isOwn = pack.skin.pictures.contains(Skin::chart);
    if (isOwn)
        m_pictures->addItem(tr("Tu imagen"), Skin::chart);
    m_pictures->setCurrentIndex(hasChart ? m_pictures->findData(pack.skin.stemFor(Skin::chart)) : 0);

    m_pictures->setDisabled(isOwn); // Or one stray arrow would throw the designer's picture away.
    m_remove->setVisible(isOwn);
    m_spread->setEnabled(hasChart);
    m_board->setVisible(hasChart);
    setFocusProxy(hasChart ? m_board : m_pictures);
    if (!hasChart)
        m_help->setText(tr(
            "Con un mapa, los niveles forman un camino que crece a medida que se ganan. Sin mapa, se ven en una grilla."));
    else if (Chart(pack).isCrowded())
        m_help->setText(tr("Hay niveles que se tapan. Separalos, o usá una imagen más ancha."));
    else
        m_help->setText(tr(
            "Arrastrá los niveles y los capítulos, o elegilos con Re Pág y Av Pág y movelos con las flechas. Un nivel opcional es un desvío del anterior."));
}

} // namespace puertas::editor
