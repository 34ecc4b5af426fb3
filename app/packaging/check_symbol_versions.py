"""Usage: check_symbol_versions.py PACKAGE.deb

Fails if an executable in the package needs an ELF symbol version that its declared dependencies do not
provide. dpkg-shlibdeps misses this when a newer library, such as GCC's own libstdc++, shadows Debian's.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple


class SymbolVersion(NamedTuple):
    soname: str
    name: str


def run_command(*arguments: str | Path) -> str:
    return subprocess.check_output(arguments, text=True, env={**os.environ, "LC_ALL": "C"})


def read_required_versions(executable: Path) -> set[SymbolVersion]:
    sections = re.findall(r"required from (\S+):\n((?: +0x.*\n)+)", run_command("objdump", "-p", executable))
    return {SymbolVersion(soname, row.split()[-1]) for soname, rows in sections for row in rows.splitlines()}


def read_defined_versions(library: Path) -> set[SymbolVersion]:
    # The first definition is the library's soname.
    names = re.findall(r"(?m)^\d+ 0x\w+ 0x\w+ (\S+)$", run_command("objdump", "-p", library))
    return {SymbolVersion(names[0], name) for name in names}


def list_dependency_libraries(package_file: Path) -> list[Path]:
    """Omits symbolic links, which ldconfig may have pointed at a library that is not from the package."""
    dependencies = run_command("dpkg-deb", "--field", package_file, "Depends").split(",")
    architecture = run_command("dpkg-deb", "--field", package_file, "Architecture").strip()
    package_names = [f"{dependency.split()[0]}:{architecture}" for dependency in dependencies]
    paths = map(Path, run_command("dpkg-query", "--listfiles", *package_names).splitlines())
    return [path for path in paths if ".so." in path.name and path.is_file() and not path.is_symlink()]


def main() -> int:
    package_file = Path(sys.argv[1])
    libraries = list_dependency_libraries(package_file)
    provided_versions = {version for library in libraries for version in read_defined_versions(library)}

    with tempfile.TemporaryDirectory() as directory:
        run_command("dpkg-deb", "--extract", package_file, directory)
        errors = [
            f"{executable.name} needs {version.name} from {version.soname}, "
            f"which no dependency of {package_file.name} provides"
            for executable in Path(directory, "usr/bin").iterdir()
            for version in sorted(read_required_versions(executable) - provided_versions)
        ]
    for error in errors:
        print(error, file=sys.stderr)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
