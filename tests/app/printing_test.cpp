#include "app/export/worksheet.h"
#include "app/platform/platform.h"
#include "app/platform/printing.h"
#include "app/render/scene_builder.h"
#include "tests/app/process_runner.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPaintEngine>
#include <QPrintDialog>
#include <QPrintEngine>
#include <QPrinter>
#include <QRadioButton>
#include <QSpinBox>

namespace printing_test {

namespace {

constexpr int cupsOptionsKey = 0xfe00;

/// A mock of Qt's CUPS print engine. `properties` sets `PPK_SupportsMultipleCopies` to true, and holds the
/// CUPS options under `cupsOptionsKey`.
class MockCupsEngine : public QPaintEngine, public QPrintEngine {
public:
    MockCupsEngine() : QPaintEngine(AllFeatures) {}

    std::map<int, QVariant> properties{
        {PPK_SupportsMultipleCopies, true},
        {PPK_QPageLayout,
         QVariant::fromValue(QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Portrait, {}))}};
    QStringList printedTexts;
    /// The name of the method that must return false: `begin`, `newPage` or `end`. If empty, all three
    /// succeed.
    QString failingCall;

    bool begin(QPaintDevice*) override { return failingCall != "begin"; }
    bool newPage() override { return failingCall != "newPage"; }
    bool end() override { return failingCall != "end"; }
    bool abort() override { return false; }
    void drawTextItem(const QPointF&, const QTextItem& item) override { printedTexts << item.text(); }
    void drawPath(const QPainterPath&) override {}
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void updateState(const QPaintEngineState&) override {}
    [[nodiscard]] Type type() const override { return User; }
    [[nodiscard]] int metric(QPaintDevice::PaintDeviceMetric metric) const override
    {
        return metric == QPaintDevice::PdmDevicePixelRatioScaled ? int(QPaintDevice::devicePixelRatioFScale())
                                                                 : 96;
    }
    [[nodiscard]] QPrinter::PrinterState printerState() const override
    {
        return isActive() ? QPrinter::Active : QPrinter::Idle;
    }
    void setProperty(PrintEnginePropertyKey key, const QVariant& value) override { properties[key] = value; }
    [[nodiscard]] QVariant property(PrintEnginePropertyKey key) const override
    {
        return properties.contains(key) ? properties.at(key) : QVariant();
    }
};

class MockCupsPrinter : public QPrinter {
public:
    explicit MockCupsPrinter(MockCupsEngine& engine) { setEngines(&engine, &engine); }
};

} // namespace

class PrintingTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    JobContext m_job;

    static PagedDocument makeNumberedPages(int pageCount)
    {
        const QPageSize paper(QPageSize::A4);
        return {"Numbers", paper, ColorScheme::Print, pageCount, [paper](int index) {
                    Scene scene{getPageSizeInPixels(paper)};
                    SceneBuilder(scene, {{}, scene.size}, 1)
                        .drawText({100, 100}, QString::number(index + 1), {}, ColorRole::Text);
                    return scene;
                }};
    }

    static PagedDocument makeWorksheetPages()
    {
        const Settings settings =
            castToPong(loadPresetSettings("unfold-the-court", "start.velocity=0.0625,0.3333333"));
        return buildWorksheetPages(
            {.settings = settings, .customShots = {settings}, .pageSize = QPageSize(QPageSize::A4)});
    }

    [[nodiscard]] QString getOutputPath() const { return m_directory.filePath("printed.pdf"); }

    [[nodiscard]] QString extractPdfText(const QString& options = {}) const
    {
        return runProgram(m_directory, options + " printed.pdf -", "pdftotext").standardOutput;
    }

    /// Returns each word on page `pageNumber` (1-based) of printed.pdf, with its bounding box in PDF points.
    [[nodiscard]] std::vector<std::pair<QString, QRectF>> extractWordBoxes(int pageNumber) const
    {
        static const QRegularExpression wordPattern(
            R"re(<word xMin="(.+)" yMin="(.+)" xMax="(.+)" yMax="(.+)">(.+)<)re");
        std::vector<std::pair<QString, QRectF>> wordBoxes;
        for (const auto& match :
             wordPattern.globalMatch(extractPdfText(QString("-bbox -f %1 -l %1").arg(pageNumber)))) {
            const auto getCorner = [&](int groupIndex) {
                return QPointF(match.captured(groupIndex).toDouble(),
                               match.captured(groupIndex + 1).toDouble());
            };
            wordBoxes.emplace_back(match.captured(5), QRectF(getCorner(1), getCorner(3)));
        }
        return wordBoxes;
    }

    QString capturePrintError(QPrinter& printer, const PagedDocument& pages)
    {
        try {
            platform::printPages(printer, pages, m_job);
        } catch (const std::exception& error) {
            return error.what();
        }
        return {};
    }

    QPrintDialog* showPrintToFileDialog(const PagedDocument& pages)
    {
        platform::showPrintDialog(pages.pageSize, pages.pageCount,
                                  [this, pages](const std::shared_ptr<QPagedPaintDevice>& printer) {
                                      platform::printPages(*printer, pages, m_job);
                                  });
        auto* dialog = qobject_cast<QPrintDialog*>(QApplication::activeModalWidget());
        if (dialog) {
            // The last entry of `printers` is "Print to File".
            auto* printers = dialog->findChild<QComboBox*>("printers");
            printers->setCurrentIndex(printers->count() - 1);
            dialog->findChild<QLineEdit*>("filename")->setText(getOutputPath());
        }
        return dialog;
    }

private slots:
    void init() { QFile::remove(getOutputPath()); }

    void printsSelectedPagesInOrder_data()
    {
        QTest::addColumn<QString>("ranges");
        QTest::addColumn<bool>("isReversed");
        QTest::addColumn<int>("copyCount");
        QTest::addColumn<bool>("isCollated");
        QTest::addColumn<QString>("expectedPages");
        QTest::newRow("all pages") << "" << false << 1 << true << "1 2 3 4 5";
        QTest::newRow("all pages, reversed") << "" << true << 1 << true << "5 4 3 2 1";
        QTest::newRow("first page, reversed") << "1" << true << 1 << true << "1";
        QTest::newRow("multiple ranges") << "1,3-4" << false << 1 << true << "1 3 4";
        QTest::newRow("multiple ranges, reversed") << "1-2,5" << true << 1 << true << "5 2 1";
        QTest::newRow("collated copies") << "2-3" << true << 2 << true << "3 2 3 2";
        QTest::newRow("uncollated copies") << "2-3" << false << 3 << false << "2 2 2 3 3 3";
    }

    void printsSelectedPagesInOrder()
    {
        QFETCH(QString, ranges);
        QFETCH(bool, isReversed);
        QFETCH(int, copyCount);
        QFETCH(bool, isCollated);
        QFETCH(QString, expectedPages);
        QPrinter printer;
        printer.setOutputFileName(getOutputPath());
        printer.setPrintRange(ranges.isEmpty() ? QPrinter::AllPages : QPrinter::PageRange);
        printer.setPageRanges(QPageRanges::fromString(ranges));
        printer.setPageOrder(isReversed ? QPrinter::LastPageFirst : QPrinter::FirstPageFirst);
        printer.setCopyCount(copyCount);
        printer.setCollateCopies(isCollated);
        platform::printPages(printer, makeNumberedPages(5), m_job);
        QCOMPARE(extractPdfText().simplified(), expectedPages);
    }

    void printsOnlyPageRangeSelectedInDialog()
    {
        QPrintDialog* dialog = showPrintToFileDialog(makeWorksheetPages());
        QVERIFY(dialog);
        dialog->findChild<QRadioButton*>("printRange")->click();
        dialog->findChild<QSpinBox*>("from")->setValue(1);
        dialog->findChild<QSpinBox*>("to")->setValue(1);
        dialog->findChild<QCheckBox*>("reverse")->click();
        dialog->accept();

        const QString text = extractPdfText();
        QCOMPARE(text.count('\f'), 1);
        QVERIFY(text.contains("Example"));
    }

    void acceptsPageRangeListInDialog()
    {
        QPrintDialog* dialog = showPrintToFileDialog(makeNumberedPages(5));
        QVERIFY(dialog);
        dialog->findChild<QRadioButton*>("pagesRadioButton")->click();
        dialog->findChild<QLineEdit*>("pagesLineEdit")->setText("1,3-4");
        // If `pageRanges()` were empty, `accept()` would block on a message box.
        QVERIFY(!dialog->printer()->pageRanges().isEmpty());
        dialog->accept();
        QCOMPARE(extractPdfText().simplified(), "1 3 4");
    }

    void appliesCupsPageSelectionOnce_data()
    {
        QTest::addColumn<QString>("printerRanges");
        QTest::addColumn<QStringList>("cupsOptions");
        QTest::addColumn<QString>("expectedPages");
        QTest::newRow("QPrinter ranges only") << "2-3" << QStringList{} << "3 2";
        QTest::newRow("CUPS ranges only") << "" << QStringList{"page-ranges", "1,4-5"} << "5 4 1";
        QTest::newRow("QPrinter and CUPS ranges") << "2,4" << QStringList{"page-ranges", "2,4"} << "4 2";
        QTest::newRow("even pages") << "" << QStringList{"page-set", "even"} << "4 2";
        QTest::newRow("odd pages, swapped by the dialog")
            << "2-5" << QStringList{"page-set", "even"} << "5 3";
    }

    void appliesCupsPageSelectionOnce()
    {
        QFETCH(QString, printerRanges);
        QFETCH(QStringList, cupsOptions);
        QFETCH(QString, expectedPages);
        MockCupsEngine engine;
        MockCupsPrinter printer(engine);
        const QStringList otherOptions{"job-priority", "50"};
        engine.properties[cupsOptionsKey] = otherOptions + cupsOptions;
        printer.setPrintRange(printerRanges.isEmpty() ? QPrinter::AllPages : QPrinter::PageRange);
        printer.setPageRanges(QPageRanges::fromString(printerRanges));
        printer.setPageOrder(QPrinter::LastPageFirst);
        printer.setCopyCount(3);
        platform::printPages(printer, makeNumberedPages(5), m_job);
        QCOMPARE(engine.printedTexts.join(' '), expectedPages);
        QCOMPARE(engine.properties[cupsOptionsKey].toStringList(), otherOptions);
    }

    void fitsWorksheetToPageLayout_data()
    {
        QTest::addColumn<QPageLayout>("layout");
        const auto addRow = [](const char* name, QPageSize::PageSizeId paper,
                               QPageLayout::Orientation orientation, QMarginsF margins = {10, 10, 10, 10}) {
            QTest::newRow(name) << QPageLayout(QPageSize(paper), orientation, margins);
        };
        addRow("A4", QPageSize::A4, QPageLayout::Portrait);
        addRow("A5", QPageSize::A5, QPageLayout::Portrait);
        addRow("A3", QPageSize::A3, QPageLayout::Portrait);
        addRow("Letter", QPageSize::Letter, QPageLayout::Portrait);
        addRow("A4 landscape", QPageSize::A4, QPageLayout::Landscape);
        addRow("A5 landscape", QPageSize::A5, QPageLayout::Landscape);
        addRow("wide margins", QPageSize::A4, QPageLayout::Portrait, {150, 20, 40, 120});
    }

    void fitsWorksheetToPageLayout()
    {
        QFETCH(QPageLayout, layout);
        const PagedDocument pages = makeWorksheetPages();
        QPrinter printer;
        printer.setOutputFileName(getOutputPath());
        QVERIFY(printer.setPageLayout(layout));
        platform::printPages(printer, pages, m_job);

        const QSize size = layout.fullRectPoints().size();
        VERIFY_CONTAINS_ALL(
            QString(runProgram(m_directory, "printed.pdf", "pdfinfo").standardOutput).simplified(),
            QString("Pages: %1 |Page size: %2 x %3 pts")
                .arg(pages.pageCount)
                .arg(size.width())
                .arg(size.height()));
        for (int pageNumber = 1; pageNumber <= pages.pageCount; ++pageNumber) {
            const auto wordBoxes = extractWordBoxes(pageNumber);
            QVERIFY(wordBoxes.size() > 30);
            for (const auto& [text, box] : wordBoxes)
                QVERIFY2(layout.paintRect(QPageLayout::Point).contains(box), qPrintable(text));
        }
        const auto wordBoxes = extractWordBoxes(1);
        const std::map<QString, QRectF> firstBoxes(wordBoxes.begin(), wordBoxes.end());
        QVERIFY(firstBoxes.at("land?").right() < firstBoxes.at("Name").left());
    }

    void preventsTitleOverlapWithNameField()
    {
        setTranslator([](const char* sourceText, std::int64_t) -> std::string {
            return QByteArray(sourceText) == "Where will the ball land?"
                       ? "An welcher Stelle wird der Ball auf den Schläger treffen?"
                       : "";
        });
        const auto translatorGuard = qScopeGuard([] { setTranslator(nullptr); });
        QPrinter printer;
        printer.setOutputFileName(getOutputPath());
        platform::printPages(printer, makeWorksheetPages(), m_job);
        const auto wordBoxes = extractWordBoxes(1);
        const std::map<QString, QRectF> firstBoxes(wordBoxes.begin(), wordBoxes.end());
        QVERIFY(firstBoxes.at("treffen?").right() < firstBoxes.at("Name").left());
    }

    void rejectsRangeBeyondLastPage()
    {
        QPrinter printer;
        printer.setOutputFileName(getOutputPath());
        printer.setPrintRange(QPrinter::PageRange);
        printer.setFromTo(4, 9);
        VERIFY_CONTAINS_ALL(capturePrintError(printer, makeNumberedPages(5)), "4-9|1 to 5");
        QVERIFY(!QFile::exists(getOutputPath()));
    }

    void reportsUnwritableFile()
    {
        QPrinter printer;
        printer.setOutputFileName(m_directory.filePath("missing/printed.pdf"));
        VERIFY_CONTAINS_ALL(capturePrintError(printer, makeNumberedPages(1)),
                            "could not save|missing/printed.pdf");
    }

    void reportsPrinterFailure_data()
    {
        QTest::addColumn<QString>("failingCall");
        for (const char* call : {"begin", "newPage", "end"})
            QTest::newRow(call) << call;
    }

    void reportsPrinterFailure()
    {
        QFETCH(QString, failingCall);
        MockCupsEngine engine;
        MockCupsPrinter printer(engine);
        engine.failingCall = failingCall;
        VERIFY_CONTAINS_ALL(capturePrintError(printer, makeNumberedPages(2)), "page output failed");
    }
};

QTEST_MAIN(PrintingTest)

} // namespace printing_test

#include "printing_test.moc"
