// The part of Navigator that takes files and codes in, and gives codes out.

#include "app/window/navigator.h"

#include "app/session/replayscreen.h"
#include "app/window/library/campaignpage.h"
#include "app/window/library/runoffer.h"
#include "app/window/menus/gamelist.h"
#include "model/core/limits.h"
#include "model/core/overloaded.h"
#include "model/files/content.h"
#include "model/packs/collection.h"

#include <QClipboard>
#include <QGuiApplication>

namespace puertas {

/// A file or a text, with all the slow work on it done.
struct Navigator::Opened {
    Opened(QString path, const Result<QByteArray>& bytes, const IsCancelled& isCancelled)
        : path(std::move(path))
    {
        const Result<QString> text = bytes ? files::decode(*bytes) : bytes.failure();
        content = isPasted() && text ? files::parse(*text) : files::load(this->path, bytes);
        if (!content)
            return;
        isCode = files::isShareCode(*text);
        isByAuthor = files::isAuthorsCode(*text);
        std::visit(Overloaded{[&](const Level& level) { errors = whyUnplayable(level); },
                              [&](const Replay& replay) {
                                  result = isCode ? packs::resultOf(replay, isCancelled) : result;
                              },
                              [&](const Pack& pack) {
                                  campaign = std::make_shared<Campaign>(pack, Campaign::Origin::Loose);
                              }},
                   *content);
    }

    bool isPasted() const { return path.isEmpty(); }

    QString path;
    Result<files::Content> content;
    bool isCode = false;
    bool isByAuthor = false;
    std::optional<Failure> errors;
    packs::RunResult result;
    CampaignPtr campaign;
};

void Navigator::open(const QString& path, std::optional<Seed> seed)
{
    openWith(path, std::bind_front(files::readBytes, path), seed.value_or(freshSeed()),
             [this] { showMenu(); });
}

void Navigator::open(const QString& path, const Result<QByteArray>& bytes, std::optional<Seed> seed)
{
    openWith(
        path, [bytes] { return bytes; }, seed.value_or(freshSeed()), [this] { showMenu(); });
}

void Navigator::paste(const QString& text)
{
    const auto bytes = [text] {
        return text.size() > limits::fileBytes ? Result<QByteArray>(files::fileTooLarge()) : text.toUtf8();
    };
    openWith({}, bytes, freshSeed(), [this] { showMenu(); });
}

void Navigator::openWith(const QString& path, const Read& read, Seed seed, const WayBack& back)
{
    m_screens.prepare(
        [path, read](const IsCancelled& isCancelled) { return Opened(path, read(), isCancelled); },
        [this, seed, back](const Opened& opened) { present(opened, seed, back); });
}

void Navigator::present(const Opened& opened, Seed seed, const WayBack& back)
{
    if (!opened.content)
        return emit failed(opened.isPasted() ? tr("No se puede jugar lo que pegaste.")
                                             : tr("No se puede abrir el archivo."),
                           opened.content.failure().message);
    if (opened.campaign)
        return showCampaign(opened.campaign, {}, back);
    if (const auto* replay = std::get_if<Replay>(&*opened.content))
        return opened.isCode && levelOf(*replay) ? offerRun(opened, back) : m_games.watch(*replay, back);

    const auto& level = std::get<Level>(*opened.content);
    m_services.progress.inheritFor(level);
    if (opened.errors)
        return emit failed(tr("Este nivel no se puede jugar todavía. Podés arreglarlo en el editor."),
                           opened.isPasted()
                               ? opened.errors->message
                               : files::inFile(opened.path, {'\n' + opened.errors->message}).message);
    m_games.play(moduleOf(gameOf(level)).requestFor(level, seed, m_services),
                 {.wayOut = back,
                  .isOwnLevel = !opened.isCode && !packs::wasReceived(opened.path),
                  .toKeep = opened.isPasted() || opened.isCode ? std::optional(level) : std::nullopt,
                  .remark = opened.content.remark()});
}

void Navigator::offerRun(const Opened& opened, const WayBack& back)
{
    const auto& run = std::get<Replay>(*opened.content);
    const Level level = *levelOf(run);
    const GameModule& game = moduleOf(gameOf(run));
    const WayBack toOffer = [this, opened, back] { offerRun(opened, back); };

    auto* offer = m_screens.present<RunOffer>(back, level, opened.result, opened.isByAuthor);
    connect(offer, &RunOffer::playChosen, this, [this, &game, level, toOffer] {
        m_games.play(game.requestFor(level, freshSeed(), m_services), {toOffer});
    });
    connect(offer, &RunOffer::ghostChosen, this,
            [this, &game, run, toOffer] { m_games.play(game.requestToBeat(run, m_services), {toOffer}); });
    connect(offer, &RunOffer::watchChosen, this, [this, run, toOffer] { m_games.watch(run, toOffer); });
    connect(offer, &RunOffer::keepChosen, this, [this, level] { m_games.keep(level); });
    playMenuTune();
}

bool Navigator::hasCodeToCopy() const
{
    return gameScreen() || m_screens.current<ReplayScreen>() || m_screens.current<ShelfScreen>();
}

void Navigator::copyCode()
{
    std::function<Result<files::Content>()> content;
    if (const std::optional<Replay> run = recording()) {
        const std::optional<Level> level =
            gameScreen() && !gameScreen()->hasEnded() ? levelOf(*run) : std::nullopt;
        content = [run, level] { return level ? files::Content(*level) : files::Content(*run); };
    } else if (const auto* page = m_screens.current<CampaignPage>()) {
        content = [pack = page->campaign()->copyToEdit()] { return files::Content(pack); };
    } else if (const auto* library = m_screens.current<Library>();
               library && library->current() && !library->current()->isFolder) {
        content = [path = library->current()->path] { return files::load(path); };
    } else {
        return;
    }

    const auto encode = [content, isOwn = m_games.isOwnLevel()](const IsCancelled&) {
        const Result<files::Content> found = content();
        return found ? Result(files::shareCodeOf(*found, isOwn && std::holds_alternative<Replay>(*found)))
                     : found.failure();
    };
    m_encoding.start(encode, [this](const Result<QString>& code) {
        if (!code)
            return emit failed(tr("No se puede abrir el archivo."), code.failure().message);
        QGuiApplication::clipboard()->setText(*code);
        tell(tr("Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V."));
    });
}

void Navigator::tell(const QString& line)
{
    if (auto* screen = m_screens.current<Screen>())
        screen->tell(line);
}

void Navigator::editLevel()
{
    if (const std::optional<Level> level = levelOf(*recording()))
        emit editCopyRequested(*level, 0);
    else
        tell(tr("Este juego no tiene un nivel para editar."));
}

} // namespace puertas
