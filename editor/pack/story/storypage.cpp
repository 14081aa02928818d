#include "editor/pack/story/storypage.h"

#include "editor/panels/labels.h"
#include "resources/drawing/sprites.h"

#include <QBoxLayout>

namespace puertas::editor {

StoryPage::StoryPage(Document& document)
    : Page(document),
      //: Names the list of points in a pack where a scene can play, such as before a level.
      m_moments(new RowList("moments", [] { return tr("Momentos"); })),
      m_speeches(new RowList("speeches", [] { return tr("La escena"); })), m_form(new SpeechForm(document)),
      m_help(makeParagraph()),
      m_add(makeButton(
          "addSpeech", [] { return tr("Agregar una frase"); }, [this] { addSpeech(); })),
      m_remove(makeButton(
          "removeSpeech", [] { return tr("Quitar"); },
          [this] {
              //: A step of the undo history. A line is one thing said in a story scene.
              editScene([] { return tr("Quitar una frase"); },
                        [](Dialogue& scene, int index) {
                            scene.erase(scene.begin() + index);
                            return index;
                        });
          })),
      //: A button that moves a line of dialogue up its list.
      m_raise(makeMover(
          "raiseSpeech", [] { return tr("Subir"); }, -1)),
      //: A button that moves a line of dialogue down its list.
      m_lower(makeMover(
          "lowerSpeech", [] { return tr("Bajar"); }, 1))
{
    connect(m_moments, &QListWidget::currentRowChanged, this, &StoryPage::chooseMoment);
    connect(m_speeches, &QListWidget::currentRowChanged, this, &StoryPage::listSpeeches);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_add, m_remove, m_raise, m_lower})
        buttons->addWidget(button);
    auto* scene = new QVBoxLayout;
    scene->addLayout(buttons);
    scene->addWidget(m_help);
    scene->addWidget(m_speeches, 1);
    scene->addWidget(m_form);
    for (RowList* list : {m_moments, m_speeches})
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_moments, 2);
    row->addLayout(scene, 3);
    setFocusProxy(m_moments);
}

void StoryPage::refresh()
{
    const Pack& pack = document().as<Pack>();
    const std::vector<Moment> moments = momentsOf(pack);
    const EntryRef* selected = document().selected<EntryRef>();
    if ((selected && selected->index != m_moment.level) || std::ranges::count(moments, m_moment) == 0)
        m_moment = {selected ? selected->index : 0};

    std::vector<RowList::Row> rows;
    rows.reserve(moments.size());
    for (const Moment& moment : moments)
        rows.push_back({nameOf(moment, pack), moment.dialogueIn(pack)->empty() ? QString() : "scene.png"});
    m_moments->list(rows, int(std::ranges::find(moments, m_moment) - moments.begin()));
    listSpeeches(m_speeches->currentRow());
}

void StoryPage::listSpeeches(int current)
{
    const Dialogue* scene = m_moment.dialogueIn(document().as<Pack>());
    std::vector<RowList::Row> rows;
    for (const Speech& speech : scene ? *scene : Dialogue()) {
        const QString words = speech.words.isEmpty() ? QString(u'…') : speech.words;
        rows.push_back({(speech.speaker.isEmpty() ? words : speech.speaker + ": " + words).simplified(),
                        speech.portrait.isEmpty() ? "scene.png" : sprites::named(speech.portrait)});
    }
    m_speeches->list(rows, current);
    current = m_speeches->currentRow();
    m_form->goTo({m_moment, current});

    m_add->setEnabled(scene && std::ssize(rows) < limits::speeches);
    m_remove->setEnabled(current >= 0);
    m_raise->setEnabled(current > 0);
    m_lower->setEnabled(current + 1 < std::ssize(rows));
    writeOrHide(m_help, !scene ? tr("Las escenas van antes y después de los niveles. Primero agregá uno.")
                        : rows.empty()
                            ? tr("Acá no hay ninguna escena. Agregá lo que dice alguien, y probala con F5.")
                            : QString());
}

void StoryPage::chooseMoment(int row)
{
    m_moment = momentsOf(document().as<Pack>())[std::max(row, 0)];
    document().select(EntryRef{m_moment.level});
    listSpeeches(0);
}

void StoryPage::editScene(const Text& label, const std::function<int(Dialogue&, int)>& change)
{
    int current = m_speeches->currentRow();
    document().edit<Pack>(label, [&](Pack& pack) {
        current = change(*m_moment.dialogueIn(pack), current);
        return Selection(EntryRef{m_moment.level});
    });
    listSpeeches(current);
}

void StoryPage::addSpeech()
{
    //: A line is one thing that a character says in a story scene.
    editScene([] { return tr("Agregar una frase"); },
              [](Dialogue& scene, int index) {
                  // Two people take turns.
                  Speech next = scene.empty() ? Speech() : scene[std::max(index - 1, 0)];
                  next.words.clear();
                  scene.insert(scene.begin() + (index + 1), next);
                  return index + 1;
              });
    m_form->beginTyping();
}

QPushButton* StoryPage::makeMover(const QString& name, const Text& text, int step)
{
    return makeButton(name, text, [this, step] {
        editScene([] { return tr("Mover"); },
                  [step](Dialogue& scene, int index) {
                      std::swap(scene[index], scene[index + step]);
                      return index + step;
                  });
    });
}

} // namespace puertas::editor
