#include "app/storage/diary.h"

#include "model/files/content.h"
#include "model/files/folders.h"
#include "model/files/jsontext.h"
#include "model/files/reportjson.h"

#include <QFile>
#include <QUuid>

namespace puertas {
namespace {

const QString diaryFormat = "puertas-diary";
constexpr int diaryVersion = 1;

QString pathOfDiaryPage(const QString& key)
{
    return pathOf(Folder::Diary) + '/' + key.section('/', -1) + ".json";
}

Diary::Page readDiaryPage(const files::JsonNode& root)
{
    root.requireFormat(diaryFormat, diaryVersion);
    return {files::readEffort(root["effort"]),
            root["left"] ? std::optional(files::readCell(root["left"])) : std::nullopt,
            root["bestLength"].integerOr(0, 0, limits::replayTicks)};
}

} // namespace

void Diary::Page::giveUp()
{
    if (const std::optional<Cell> spot = std::exchange(left, std::nullopt))
        ++effort.gaveUp[*spot];
}

Diary::Page Diary::pageOf(const QString& ownRecordKey)
{
    if (const auto written = m_written.find(ownRecordKey); written != m_written.end())
        return written->second;
    const Result<Page> page = files::loadJson(pathOfDiaryPage(ownRecordKey), readDiaryPage);
    return page ? *page : Page();
}

void Diary::write(const QString& ownRecordKey, const Page& page)
{
    m_written[ownRecordKey] = page;
    files::ObjectText text(diaryFormat, diaryVersion);
    text.add("effort", files::writeEffort(page.effort))
        .add("left", page.left ? files::toJson(*page.left) : QJsonValue())
        .add("bestLength", page.bestLength);
    save(pathOfDiaryPage(ownRecordKey), text.inLines());
}

Report Diary::reportOn(const Campaign& campaign)
{
    const packs::Outline outline = packs::outlineOf(campaign.pack());
    Report report{playerOf(campaign), {}, QDateTime::currentDateTime(), packs::digested(outline), {}};
    for (int index = 0; index < std::ssize(outline.levels); ++index) {
        Page page = pageOf(outline.levels[index].recordKey);
        page.giveUp();
        if (page.effort.tries > 0)
            report.efforts[index] = page.effort;
    }
    return report;
}

/// It comes from a secret that stays here, so that two authors cannot tell that they have one player.
qint32 Diary::playerOf(const Campaign& campaign)
{
    const QString path = pathOf(Folder::Diary) + "/secret";
    finishWriting();
    const Result<QByteArray> kept = files::readBytes(path);
    const QByteArray secret = kept ? *kept : QUuid::createUuid().toByteArray();
    if (!QFile::exists(path)) // One that cannot be read just now is still the player's.
        save(path, secret);
    return packs::digestOf(secret + campaign.id());
}

void Diary::save(const QString& path, const QByteArray& bytes)
{
    const auto write = [path, bytes]() -> std::optional<Failure> {
        if (files::loadJson(path, readDiaryPage).failure().cause == Failure::Cause::NewerVersion)
            return std::nullopt;
        createdPathOf(Folder::Diary);
        return files::saveReadable(path, bytes);
    };
    m_writer.add(write, [this](const std::optional<Failure>& failure) {
        if (failure && !std::exchange(m_hasFailed, true))
            emit troubled(failure->message);
    });
}

} // namespace puertas
