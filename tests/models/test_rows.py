import gzip

import pytest

from factdesk.errors import InvalidInputError
from models.rows import read_rows
from models.scorer.rows import StoryRow

TEXT = '{"sentences": ["Één\u2028twee."], "annotator": "x"}\n\n{"sentences": []}\n'


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.jsonl", TEXT.encode()),
        ("packed.jsonl.GZ", gzip.compress(TEXT.encode())),
        ("notepad.jsonl", TEXT.replace("\n", "\r\n").encode("utf-8-sig")),
        ("powershell.jsonl", TEXT.replace("\n", "\r\n").encode("utf-16")),
        ("unended.jsonl", TEXT.strip().encode()),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    rows = read_rows(tmp_path / name, StoryRow)
    assert [row.sentences for row in rows] == [["Één\u2028twee."], []]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("{", "Invalid JSON"),
        ('{"text": "a"}', "sentences: Field required"),
        ('{"sentences": ["a"], "grades": [3]}', "grades.0"),
        ('{"sentences": ["a"], "grades": [0, 1]}', "2 grades for 1 sentences"),
    ],
)
def test_a_bad_row_is_named_by_its_line(tmp_path, line, reason):
    (tmp_path / "rows.jsonl").write_text(TEXT + line, encoding="utf-8")
    with pytest.raises(InvalidInputError, match=f"line 4: {reason}"):
        read_rows(tmp_path / "rows.jsonl", StoryRow)


def test_a_cut_off_archive_is_refused(tmp_path):
    (tmp_path / "rows.gz").write_bytes(gzip.compress(TEXT.encode())[:-10])
    with pytest.raises(InvalidInputError, match="cannot be read"):
        read_rows(tmp_path / "rows.gz", StoryRow)
