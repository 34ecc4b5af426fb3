#include "tests/app/process_runner.h"

#include <QStandardPaths>

namespace symbol_version_check_test {

/// Runs `check_symbol_versions.py`, a step of `./run package`, on a minimal .deb that depends on `libc6`.
class SymbolVersionCheckTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("dpkg-deb").isEmpty())
            QSKIP("dpkg-deb is not installed, so this system cannot build a .deb");
    }

    void rejectsOnlyUnsatisfiedSymbolVersions_data()
    {
        QTest::addColumn<QByteArray>("soname");
        QTest::addColumn<QByteArray>("version");
        QTest::addColumn<int>("expectedExitCode");

        QTest::newRow("version provided by dependency")
            << QByteArray("libm.so.6") << QByteArray("GLIBC_2.29") << 0;
        QTest::newRow("version newer than dependency")
            << QByteArray("libm.so.6") << QByteArray("GLIBC_99") << 1;
        QTest::newRow("undeclared dependency") << QByteArray("libgcc_s.so.1") << QByteArray("GCC_3.0") << 1;
    }

    void rejectsOnlyUnsatisfiedSymbolVersions()
    {
        QFETCH(QByteArray, soname);
        QFETCH(QByteArray, version);
        QFETCH(int, expectedExitCode);

        TemporaryDirectory directory;
        directory.writeFile("library.c", "int probe(void) { return 0; }");
        directory.writeFile("library.map", version + " { global: probe; };");
        directory.writeFile("main.c", "int probe(void); int main(void) { return probe(); }");
        directory.writeFile("build.sh", R"sh(
            mkdir -p -m 755 root/DEBIAN root/usr/bin
            cc -shared -fPIC library.c -Wl,--version-script=library.map,-soname="$1" -o library.so
            cc main.c library.so -o root/usr/bin/probe
            printf '%s\n' 'Package: probe' 'Version: 1' "Architecture: $(dpkg --print-architecture)" \
                'Maintainer: Pong Lab' 'Description: probe' 'Depends: libc6 (>= 2.34)' >root/DEBIAN/control
            dpkg-deb --build root probe.deb
        )sh");
        const ProcessResult buildResult = runProgram(directory, "-e build.sh " + soname, "sh");
        QVERIFY2(buildResult.exitCode == 0, qPrintable(buildResult.standardError));

        const QString scriptPath = getProjectPath("app/packaging/check_symbol_versions.py");
        const ProcessResult checkResult = runProgram(directory, '"' + scriptPath + "\" probe.deb", "python3");
        QCOMPARE(checkResult.exitCode, expectedExitCode);
        QCOMPARE(checkResult.standardError.contains("probe needs " + version + " from " + soname),
                 expectedExitCode != 0);
    }
};

QTEST_GUILESS_MAIN(SymbolVersionCheckTest)

} // namespace symbol_version_check_test

#include "symbol_version_check_test.moc"
