#include "app/window/sharing.h"

#include "app/session/replayscreen.h"
#include "app/session/services.h"
#include "app/window/library/campaignpage.h"
#include "app/window/library/library.h"
#include "app/window/library/runoffer.h"
#include "model/files/sharecode.h"
#include "model/rules/core/limits.h"
#include "resources/dialogs/longcode.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

namespace puertas {

/// A file or a text, with all the slow work on it done.
struct Sharing::Opened {
    Opened(QString path, const Result<QByteArray>& bytes, const IsCancelled& isCancelled)
        : path(std::move(path))
    {
        reading =
            isPasted() && bytes ? files::read(QString::fromUtf8(*bytes)) : files::read(this->path, bytes);
        if (!reading)
            return;
        if (const auto* level = std::get_if<Level>(&reading->content))
            errors = whyUnplayable(*level);
        else if (const auto* pack = std::get_if<Pack>(&reading->content))
            campaign = Campaign::readAt(this->path, *pack);
        else if (isCode())
            result = packs::resultOf(std::get<Replay>(reading->content), isCancelled);
    }

    bool isPasted() const { return path.isEmpty(); }
    bool isCode() const { return reading->form == files::Reading::Form::Codes; }

    QString path;
    Result<files::Reading> reading;
    std::optional<Failure> errors;
    CampaignPtr campaign;
    packs::RunResult result;
};

Sharing::Sharing(ScreenSwitch& screens, GameFlow& games, Services& services, WayBack toMenu)
    : m_screens(screens), m_games(games), m_services(services), m_toMenu(std::move(toMenu))
{
    connect(&games, &GameFlow::codeRequested, this, &Sharing::copyCode);
}

void Sharing::open(const QString& path, std::optional<Seed> seed, const WayBack& back)
{
    openWith(path, std::bind_front(files::readBytes, path), seed, back ? back : m_toMenu);
}

void Sharing::open(const QString& path, const Result<QByteArray>& bytes, std::optional<Seed> seed)
{
    openWith(
        path, [bytes] { return bytes; }, seed, m_toMenu);
}

void Sharing::paste(const QString& text)
{
    const auto bytes = [text] {
        return text.size() > limits::fileBytes ? Result<QByteArray>(files::fileTooLarge()) : text.toUtf8();
    };
    openWith({}, bytes, {}, m_toMenu);
}

void Sharing::pasteClipboard()
{
    if (const QString text = QGuiApplication::clipboard()->text(); !text.trimmed().isEmpty())
        paste(text);
    else
        emit failed(tr("No hay nada para pegar."),
                    tr("Primero copiá el código que te mandaron. Empieza con PUERTAS."));
}

void Sharing::openWith(const QString& path, const Read& read, std::optional<Seed> seed, const WayBack& back)
{
    m_screens.prepare(
        [path, read](const IsCancelled& isCancelled) { return Opened(path, read(), isCancelled); },
        [this, seed, back](const Opened& opened) { present(opened, seed.value_or(freshSeed()), back); });
}

void Sharing::present(const Opened& opened, Seed seed, const WayBack& back)
{
    if (!opened.reading)
        return emit failed(opened.isPasted() ? tr("No se puede jugar lo que pegaste.")
                                             : tr("No se puede abrir el archivo."),
                           opened.reading.failure().message);
    if (const Result<Work> work = opened.reading->work())
        emit workOpened(*work);

    const files::Content& content = opened.reading->content;
    if (opened.campaign)
        return emit packOpened(opened.campaign, back, opened.reading.remark());
    if (const auto* replay = std::get_if<Replay>(&content))
        return opened.isCode() && !opened.reading->runs.empty() ? offerRun(opened, back)
                                                                : m_games.watch(*replay, {}, back);
    if (opened.errors)
        return emit failed(tr("Este nivel no se puede jugar todavía. Podés arreglarlo en el editor."),
                           opened.isPasted()
                               ? opened.errors->message
                               : files::inFile(opened.path, {'\n' + opened.errors->message}).message);
    m_games.play(m_services.challengeOn(std::get<Level>(content), seed),
                 {.wayOut = back,
                  .offersToKeep = opened.isPasted() || opened.isCode(),
                  .remark = opened.reading.remark()});
}

void Sharing::offerRun(const Opened& opened, const WayBack& back)
{
    const files::SharedRun& run = opened.reading->runs.front();
    const WayBack toOffer = [this, opened, back] { offerRun(opened, back); };
    const auto play = [this, level = run.level, toOffer](const std::shared_ptr<const Replay>& ghost) {
        m_games.play(m_services.challengeOn(level, freshSeed(), ghost), {toOffer});
    };

    auto* offer = m_screens.present<RunOffer>(back, run.level, opened.result, run.isByAuthor);
    connect(offer, &RunOffer::playChosen, this, [play] { play(nullptr); });
    connect(offer, &RunOffer::ghostChosen, this, [play, run] { play(std::make_shared<Replay>(run.replay)); });
    connect(offer, &RunOffer::watchChosen, this,
            [this, run, toOffer] { m_games.watch(run.replay, run.level, toOffer); });
    connect(offer, &RunOffer::keepChosen, this, [this, run] { m_games.keep(run.level); });
    m_screens.tell(opened.reading.remark());
}

bool Sharing::hasCodeToCopy() const
{
    return m_screens.current<GameScreen>() || m_screens.current<ReplayScreen>() ||
           m_screens.current<ShelfScreen>();
}

std::function<Result<Sharing::Parcel>()> Sharing::parcelOnScreen() const
{
    if (const std::optional<GameFlow::OnScreen> showing = m_games.showing())
        return [showing]() -> Parcel {
            const auto& [challenge, replay] = showing->attempt;
            const std::optional<Level> level = challenge.drawnLevel() ? challenge.level() : levelOf(replay);
            if (!level)
                return files::Content(replay);
            const auto run =
                showing->hasRunToShare ? files::runOn(*level, replay, showing->isByAuthor) : std::nullopt;
            return run ? Parcel(*run) : Parcel(files::Content(*level));
        };
    if (const auto* page = m_screens.current<CampaignPage>())
        return [pack = page->campaign()->copyToEdit()] { return Parcel(files::Content(pack)); };
    const auto* library = m_screens.current<Library>();
    if (!library || !library->current() || library->current()->isFolder)
        return nullptr;
    return [path = library->current()->path]() -> Result<Parcel> {
        const Result<files::Reading> reading = files::read(path, files::readBytes(path));
        if (!reading)
            return reading.failure();
        const bool isRun = std::holds_alternative<Replay>(reading->content) && !reading->runs.empty();
        return isRun ? Parcel(reading->runs.front()) : Parcel(reading->content);
    };
}

void Sharing::copyCode()
{
    const auto find = parcelOnScreen();
    if (!find)
        return;
    const auto encode = [find](const IsCancelled&) {
        const Result<Parcel> parcel = find();
        return parcel ? Result(std::visit([](const auto& kind) { return files::shareCodeOf(kind); }, *parcel))
                      : parcel.failure();
    };
    m_encoding.start(encode, [this](const Result<QString>& code) {
        if (!code)
            return emit failed(tr("No se puede abrir el archivo."), code.failure().message);
        QGuiApplication::clipboard()->setText(*code);
        if (code->size() > files::longestChatMessage)
            offerFile(*code);
        else
            m_screens.tell(tr("Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V."));
    });
}

void Sharing::offerFile(const QString& code)
{
    QWidget* window = m_screens.current<Screen>()->window();
    auto* question =
        new QMessageBox(QMessageBox::Information, window->windowTitle(), longCodeText(code), {}, window);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* accept = question->addButton(tr("Guardar un archivo…"), QMessageBox::AcceptRole);
    accept->setObjectName("saveFile");
    //: A button: keep the long share code that was copied, instead of saving a file.
    question->addButton(tr("Usar el código"), QMessageBox::RejectRole);
    const auto save = [this, window, code] {
        if (const Result<QString> outcome = saveToSend(window, code); !outcome)
            emit failed(tr("No se pudo guardar."), outcome.failure().message);
        else
            m_screens.tell(*outcome);
    };
    connect(accept, &QPushButton::clicked, this, save, Qt::QueuedConnection);
    question->open();
}

} // namespace puertas
