import ast
from collections import Counter
from pathlib import Path

import ratscrew_pi


def test_no_two_classes_share_a_name():
    names = Counter(
        node.name
        for path in Path(ratscrew_pi.__file__).parent.rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []
