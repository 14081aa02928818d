#include "editor/decoration/decorationbar.h"

#include "editor/panels/propertyform.h"
#include "resources/drawing/art.h"
#include "resources/drawing/decorating.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace puertas::editor {
namespace {

class OrnamentForm final : public PropertyForm {
public:
    OrnamentForm(Document& document, Decorator& decorator) : PropertyForm(document)
    {
        setObjectName("ornament");
        layout()->setContentsMargins({});
        addNumber({"ornamentSize", [] { return DecorationBar::tr("Tamaño"); },
                   [&decorator] { return decorator.inHand().size; },
                   [&decorator](int size) { decorator.setSize(size); }},
                  1, limits::ornamentSize);
        //: A noun: an ornament with words written on it, and the field for those words.
        QLineEdit* words = addText({"signWords", [] { return DecorationBar::tr("Cartel"); },
                                    [&decorator] { return decorator.inHand().words; },
                                    [&decorator](const QString& text) { decorator.setWords(text); }},
                                   limits::signLength);
        keepFresh([words, &decorator] { words->setEnabled(decorator.inHand().isSign()); });
        connect(&decorator, &Decorator::changed, this, &PropertyForm::refresh);
        connect(&decorator, &Decorator::wordsWanted, words, qOverload<>(&QWidget::setFocus));
    }
};

} // namespace

DecorationBar::DecorationBar(Document& document, Decorator& decorator)
    : m_decorator(decorator),
      m_pictures(new PictureList("ornaments", PictureList::Shape::Strip, [] { return tr("Adornos"); }))
{
    setObjectName("decorationBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 4);
    row->addWidget(m_pictures, 5);
    row->addWidget(new OrnamentForm(document, decorator), 2);
    connect(m_pictures, &PictureList::picked, &decorator, &Decorator::choose);
    connect(&decorator, &Decorator::changed, this,
            [this] { m_pictures->goTo(m_decorator.inHand().picture); });
    bindText(this, [this] { listPictures(); });
}

void DecorationBar::listPictures()
{
    std::vector<PictureList::Entry> entries = ownPicturesOf(Art::of(*this).skin);
    entries.insert(entries.begin(), {{}, tr("Cartel"), signSprite});
    for (const QString& stem : ornamentStemsOf({}))
        entries.push_back({stem, stem});
    m_pictures->list(entries);
    m_pictures->goTo(m_decorator.inHand().picture);
}

} // namespace puertas::editor
