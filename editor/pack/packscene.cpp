#include "editor/pack/packscene.h"

#include "editor/canvas/marklayers.h"
#include "model/core/tr.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/sprites.h"
#include "resources/language/racewording.h"
#include "resources/language/reportwording.h"

#include <QGraphicsSceneMouseEvent>
#include <QPainter>

namespace puertas::editor {
namespace {

constexpr int cardsInRow = 4;
constexpr QSizeF slotSize(216, 216);
/// The chapter's name goes above a card.
constexpr QMarginsF cardMargins(8, 30, 8, 6);

QRectF slotRect(int index)
{
    const int row = index / cardsInRow;
    return {QPointF(index % cardsInRow * slotSize.width(), row * slotSize.height()), slotSize};
}

QString titleOf(const Pack& pack, int index)
{
    const QString name = infoOf(pack.entries[index].level()).name.simplified();
    return QString("%1. %2").arg(index + 1).arg(name.isEmpty() ? PackScene::tr("Sin título") : name);
}

QString headingOf(const Chapter& chapter)
{
    return ((chapter.stars > 0 ? QString("★%1 ").arg(chapter.stars) : QString()) + chapter.name).simplified();
}

class CardLayer final : public Layer {
public:
    CardLayer(const PackScene& scene, PackAnalysis& analysis, const PackFeedback& feedback)
        : Layer("cards"), m_scene(scene), m_analysis(analysis), m_feedback(feedback)
    {
        connect(&feedback, &PackFeedback::changed, this, [this] { update(); });
        connect(&scene.document(), &Document::shownLevelChanged, this, [this](const LevelChange& change) {
            const auto& changed = change.as<PackChange>();
            if (changed.rest[Before].chapters != changed.rest[After].chapters)
                repaint(everywhere);
            for (const auto& stretch : changed.entries.stretches()) {
                const bool shiftsTheRest = stretch.elements[Before].size() != stretch.elements[After].size();
                repaint(shiftsTheRest ? everywhere : slotRect(int(stretch.start)));
            }
        });
        connect(&analysis, &PackAnalysis::found, this, [this](const Level* level) {
            for (int index = 0; index < m_scene.pack().size(); ++index)
                if (m_scene.pack().entries[index].shared.get() == level)
                    repaint(slotRect(index));
        });
        bindText(this, [this] { update(); });
    }

private:
    void paintArea(QPainter& painter, const QRectF& exposed) const override
    {
        painter.fillRect(exposed, snake::surroundingsIn(Art::of(painter)));
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        QFont font = painter.font();
        font.setPixelSize(15);
        painter.setFont(font);
        const Pack& pack = m_scene.pack();
        if (pack.entries.empty()) {
            painter.setPen(Qt::white);
            painter.drawText(
                m_scene.bounds(), Qt::AlignCenter | Qt::TextWordWrap,
                PackScene::tr(
                    "Este paquete está vacío.\nEmpezá un nivel desde la paleta, o usá «Agregar niveles»."));
        }
        for (int index = 0; index < pack.size(); ++index)
            if (slotRect(index).intersects(exposed))
                paintCard(painter, pack, index);
    }

    void paintCard(QPainter& painter, const Pack& pack, int index) const
    {
        constexpr qreal smallestPicturedZoom = 0.35; // Farther out, more cards show than pictures are kept.
        const PackEntry& entry = pack.entries[index];
        const PackAnalysis::Finding& finding = m_analysis.findingOf(entry);
        const QRectF card = PackScene::cardRect(index);
        const auto write = [&](const QRectF& line, const QString& text, const QColor& color) {
            painter.setPen(color);
            painter.drawText(line, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, int(line.width())));
        };

        painter.setPen(Qt::NoPen);
        painter.setBrush(pack.skin.background ? Shades(*pack.skin.background).panel : marks::plate);
        painter.drawRoundedRect(card, 8, 8);
        const Chapter* chapter = pack.chapterAt(index);
        const QColor accent = pack.skin.accent ? legibleAccent(*pack.skin.accent) : marks::highlight;
        if (chapter && !headingOf(*chapter).isEmpty())
            painter.fillRect(QRectF(card.left() - (pack.beginsChapter(index) ? 0 : 8), card.top() - 6,
                                    card.width() + (pack.beginsChapter(index) ? 8 : 16), 2),
                             accent);
        if (pack.beginsChapter(index))
            write({card.left(), card.top() - 29, card.width(), 22}, headingOf(*chapter), accent);

        const QRectF picture(card.topLeft() + QPointF(4, 4), QSizeF(PackAnalysis::thumbnailSize) / 2);
        if (!finding.thumbnail.isNull())
            painter.drawImage(picture, finding.thumbnail);
        else if (zoom() >= smallestPicturedZoom)
            m_analysis.wantThumbnail(entry);

        const QRectF line(picture.left() + 4, picture.bottom() + 4, picture.width() - 8, 24);
        write(line, titleOf(pack, index), Qt::white);
        if (const auto& judgement = finding.judgement) {
            const QString icon = judgement->verdict == Verdict::Winnable
                                     ? "problem-none.png"
                                     : marks::iconOfProblem(judgement->verdict != Verdict::Unknown);
            sprites::draw(painter, icon, QRectF(line.left(), line.bottom() + 3, 18, 18));
            QString verdict = describe(*judgement, gameOf(entry.level()));
            if (judgement->difficulty)
                //: On a small card. %1 is such as "Par 12", and %2 is a difficulty.
                verdict = PackScene::tr("%1 · dif. %2").arg(verdict).arg(*judgement->difficulty);
            write(line.adjusted(24, 24, 0, 24), verdict, QColor(0xd5, 0xe2, 0xe8));
        }
        const packs::LevelFeedback* feedback = m_feedback.of(entry);
        if (feedback) {
            const QRectF last(line.left(), picture.bottom() - 21, line.width(), 20);
            const QRectF first = last.translated(0, feedback->tried > 0 ? -19 : 0);
            painter.fillRect(QRectF(QPointF(picture.left(), first.top() - 1), picture.bottomRight()),
                             QColor(10, 6, 24, 215));
            write(first, tallyOf(*feedback),
                  feedback->won < feedback->tried || feedback->changed > 0 ? marks::highlight : Qt::white);
            if (feedback->tried > 0)
                //: %n is the median tries of a level's players; %1 is their median time, such as 2:05.
                write(last,
                      PackScene::tr("%n intento(s), %1", nullptr, feedback->usual.tries)
                          .arg(durationText(feedback->usual.seconds)),
                      Qt::white);
        }
        if (finding.judgement && finding.judgement->idleParts > 0)
            marks::paintBadge(painter, "role-idle.png", picture, Qt::TopRightCorner);
        if (entry.story != Story())
            marks::paintBadge(painter, "scene.png", picture, Qt::TopLeftCorner);
        if (entry.isOptional)
            marks::paintTag(painter,
                            {picture.center().x(), feedback ? picture.top() + 12 : picture.bottom() - 12},
                            PackScene::tr("Opcional"), accent);
    }

    const PackScene& m_scene;
    PackAnalysis& m_analysis;
    const PackFeedback& m_feedback;
};

} // namespace

PackScene::PackScene(Document& document, PackAnalysis& analysis, const PackFeedback& feedback)
    : LevelScene(document)
{
    stack({new CardLayer(*this, analysis, feedback), new SelectionLayer(*this)});
}

QRectF PackScene::cardRect(int index)
{
    return slotRect(index).marginsRemoved(cardMargins);
}

int PackScene::indexAt(QPointF point)
{
    return std::max(0, qFloor(point.y() / slotSize.height())) * cardsInRow +
           std::clamp(qFloor(point.x() / slotSize.width()), 0, cardsInRow - 1);
}

QString PackScene::describePointer() const
{
    const int index = indexAt(pointer().position());
    return index < pack().size() ? shortened(titleOf(pack(), index), 28) : QString();
}

QRectF PackScene::bounds() const
{
    return slotRect(0) | slotRect(cardsInRow - 1) | slotRect(std::max(pack().size() - 1, cardsInRow));
}

QRectF PackScene::spotAt(QPointF point) const
{
    return slotRect(indexAt(point));
}

QRectF PackScene::pointerFrame() const
{
    return cardRect(std::min(indexAt(pointer().position()), std::max(0, pack().size() - 1)));
}

QList<QRectF> PackScene::selectionFrames() const
{
    const auto* entry = std::get_if<EntryRef>(&document().shown().selection);
    return entry ? QList{cardRect(entry->index)} : QList<QRectF>();
}

void PackScene::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event)
{
    if (const int index = indexAt(event->scenePos());
        index < pack().size() && event->button() == Qt::LeftButton)
        emit cardActivated(index);
}

QString OrderTool::hint() const
{
    return Tr::tr("En «Niveles», arrastrá uno para cambiarlo de lugar. Con doble clic lo editás.");
}

void OrderTool::drag(const Gesture& gesture)
{
    document().preview<Pack>([&](Pack& pack) {
        const int from = PackScene::indexAt(gesture.from);
        if (from >= pack.size())
            return Selection();
        const int to = std::min(PackScene::indexAt(gesture.to), pack.size() - 1);
        pack.move(from, to);
        return Selection(EntryRef{to});
    });
}

void OrderTool::finish(const Gesture&)
{
    //: A step of the undo history: something was dragged to another place.
    document().commit([] { return Tr::tr("Mover"); });
}

QString describe(const packs::Judgement& judgement, Game game)
{
    switch (judgement.verdict) {
    case Verdict::Winnable:
        //: On a level's card. %1 is the most candy that can be collected on that street.
        if (game == Game::Halloween)
            return PackScene::tr("Botín: %1").arg(judgement.par);

        return PackScene::tr("Par %1").arg(game == Game::Tower ? clockText(judgement.par)
                                                               : QString::number(judgement.par));
    case Verdict::Unwinnable: return PackScene::tr("No se puede ganar");
    //: On a level's card: it is not known whether the level can be won.
    case Verdict::Unknown: return PackScene::tr("No se sabe");
    case Verdict::Invalid: break;
    }
    return PackScene::tr("Tiene errores");
}

} // namespace puertas::editor
