"""Pins the jars of a Neo4j release. Needs Maven, which users do not.

python scripts/lock_neo4j.py 5.26.30 > graphapi/db/neo4j.lock
"""

import argparse
import hashlib
import re
import subprocess
import sys
import tempfile
from pathlib import Path

POM = """<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>graphapi</groupId><artifactId>lock</artifactId><version>1</version>
  <dependencies><dependency>
    <groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>{version}</version>
  </dependency></dependencies>
</project>"""
LISTED = re.compile(r"^\s*([^:\s]+):([^:]+):jar:(?:([^:]+):)?([^:]+):(?:compile|runtime):(.+?\.jar)(?:\s|$)", re.M)


def runtime_jars(version: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pom.xml").write_text(POM.format(version=version))
        options = ["-DincludeScope=runtime", "-DoutputAbsoluteArtifactFilename", "-DoutputFile=jars.txt"]
        subprocess.run(["mvn", "-B", "-q", "dependency:list", *options], cwd=folder, stdout=sys.stderr, check=True)
        return Path(folder, "jars.txt").read_text()


def main(version: str, copy_to: Path | None) -> None:
    print(f"# Made by scripts/lock_neo4j.py {version}. A line is group:artifact:version:classifier, bytes, SHA-256.")
    for group, artifact, classifier, release, path in sorted(LISTED.findall(runtime_jars(version))):
        content = Path(path).read_bytes()
        if copy_to:
            copy_to.mkdir(parents=True, exist_ok=True)
            (copy_to / f"{group}-{Path(path).name}").write_bytes(content)
        print(f"{group}:{artifact}:{release}:{classifier} {len(content)} {hashlib.sha256(content).hexdigest()}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version")
    parser.add_argument("--copy-to", type=Path, help="also put the jars in this folder")
    main(**vars(parser.parse_args()))
