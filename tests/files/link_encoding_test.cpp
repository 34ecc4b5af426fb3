#include "app/files/link.h"
#include "app/files/recovery_file.h"
#include "core/document/actions.h"
#include "tests/file_support.h"

namespace link_encoding_test {

class LinkEncodingTest : public QObject {
    Q_OBJECT

    static constexpr const char* baseUrl = "https://school.example/lab/";

    static QString makePresetLink(const QByteArray& toml)
    {
        return baseUrl + QString("#preset=") + qCompress(toml).toBase64(QByteArray::Base64UrlEncoding);
    }

private slots:
    void encodesBuiltInLessonIdAndStep()
    {
        LoadedDocument loadedDocument = openDocument("wrong-on-purpose");
        loadedDocument.document = reduceDocument(loadedDocument.document, action::GoToStep{3}, 0);
        const QString link = buildLink(loadedDocument, baseUrl);
        QCOMPARE(link, baseUrl + QString("#step=3&lesson=wrong-on-purpose&view=student"));
        QCOMPARE(openDocument(link).initialStep, 3);
        QVERIFY(openDocument(link).document.preset == makeStudentCopy(loadedDocument.document.preset));

        // Links from earlier releases have no `view` field, like `teacherLink`.
        const QString teacherLink = buildLink(loadedDocument, baseUrl, true);
        QCOMPARE(teacherLink, baseUrl + QString("#step=3&lesson=wrong-on-purpose"));
        QVERIFY(openDocument(teacherLink).document.preset == loadedDocument.document.preset);
    }

    void omitsNotesAndCommentsFromStudentLink()
    {
        TemporaryDirectory directory;
        const LoadedDocument loadedDocument = openDocument(directory.writeFile(
            "a.toml", "# private comment\n[[lesson]]\ntext = 'Question'\nnotes = 'private answer'"));
        const auto getPayload = [](const QString& link) {
            return qUncompress(QByteArray::fromBase64(
                link.section("preset=", 1).section('&', 0, 0).toLatin1(), QByteArray::Base64UrlEncoding));
        };
        const QString link = buildLink(loadedDocument, baseUrl);
        QVERIFY(link.endsWith("&view=student"));
        QVERIFY(getPayload(link).contains("Question"));
        QVERIFY(!getPayload(link).contains("private"));
        VERIFY_CONTAINS_ALL(getPayload(buildLink(loadedDocument, baseUrl, true)),
                            "private comment|private answer");
    }

    void restoresStudentCopyFromRecoveryFile()
    {
        LoadedDocument loadedDocument =
            openDocument(baseUrl + QString("#lesson=write-an-opponent&view=student"));
        const Preset studentCopy = loadedDocument.document.preset;
        loadedDocument.document =
            reduceDocument(loadedDocument.document, action::ChangeSettings{{{"right.script", "aim = 5"}}}, 0);
        TemporaryDirectory directory;
        const QString path = directory.writeFile(
            "a.new", captureWrittenBytes([&](QIODevice& file) { writeRecoveryFile(file, loadedDocument); }));
        QVERIFY(readRecoveryFile(path).savedState.preset == studentCopy);
    }

    void roundTripsCustomPlacementAndScript()
    {
        LoadedDocument loadedDocument = openDocument("unfold-the-court");
        loadedDocument.document = reduceDocument(loadedDocument.document, action::GoToStep{2}, 0);
        loadedDocument.document = reduceDocument(
            loadedDocument.document,
            action::ChangeSettings{{{"start.ball", "33, 44"}, {"right.script", "aim = 5 -- é&#"}}}, 0);
        const QString link = buildLink(loadedDocument, baseUrl);
        const LoadedDocument linkedDocument = openDocument(link);
        QVERIFY(reduceDocument(linkedDocument.document, action::GoToStep{linkedDocument.initialStep}, 0)
                    .getEffectiveSettings() == loadedDocument.document.getEffectiveSettings());
        QVERIFY(link.size() < 3000);
        QVERIFY(!linkedDocument.savedState.hasUnsavedWork(linkedDocument.document));
        QVERIFY(linkedDocument.savedState.path.isEmpty());
    }

    void validatesLinkPayloadAndFields()
    {
        const auto captureLinkError = [](const QString& link) {
            return captureInputError([&] { return openDocument(link); });
        };
        QCOMPARE(openDocument(makePresetLink("title = 'T'")).document.preset.title, "T");
        VERIFY_CONTAINS_ALL(captureLinkError(makePresetLink("[right]\nbias = 7")), "the link, line 2|bias");
        VERIFY_CONTAINS_ALL(
            captureLinkError(makePresetLink("title = 'Long enough to be cut short'").chopped(9)),
            "truncated");
        VERIFY_CONTAINS_ALL(captureLinkError(makePresetLink(QByteArray(513'000, ' '))), "513 kB|500 kB");
        VERIFY_CONTAINS_ALL(captureLinkError(baseUrl + QString("#preset=hello-world-this")), "corrupt");
        VERIFY_CONTAINS_ALL(captureLinkError(baseUrl + QString("#lesson=speed-cap&view=stud")),
                            "view|\"student\"");
        VERIFY_CONTAINS_ALL(captureLinkError(baseUrl + QString("#preset=") + QString(maxLinkLength, 'A')),
                            "limit");
        VERIFY_CONTAINS_ALL(captureLinkError(baseUrl + QString("#lesson=speed-cap&step=9")), "step|0 to 6");
        VERIFY_CONTAINS_ALL(captureLinkError(baseUrl + QString("#top")), "no \"lesson\" or \"preset\" field");
        QVERIFY(
            !captureLinkError(baseUrl + ("#lesson=" + getProjectPath("presets/speed-cap.toml"))).isEmpty());
    }

    void rejectsPresetExceedingMaxLinkLength()
    {
        LoadedDocument loadedDocument = openDocument(newLessonPresetId);
        PcgGenerator random(1);
        for (int stepIndex = 0; stepIndex < 100; ++stepIndex) {
            std::string& text = loadedDocument.document.preset.lesson.emplace_back().text;
            while (text.size() < 1000)
                text += std::to_string(random.generateBits());
        }
        VERIFY_CONTAINS_ALL(captureInputError([&] { return buildLink(loadedDocument, baseUrl); }),
                            "The link would have|the limit is");
    }
};

QTEST_GUILESS_MAIN(LinkEncodingTest)

} // namespace link_encoding_test

#include "link_encoding_test.moc"
