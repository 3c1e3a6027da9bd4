import tracemalloc

import pytest

from llm_town.errors import UsageError
from llm_town.files import MAX_FILE_BYTES, numbered_lines, read_text
from llm_town.forms import Form, read_form


class Shop(Form):
    owner: str
    opening_hour: int = 9


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "shop.toml"
    path.write_bytes('\nOwner = "Zoë"\n\nopening-hour = 7\n'.replace("\n", newline).encode(encoding))
    assert read_form(path, Shop) == Shop(owner="Zoë", opening_hour=7)


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (b"", ""),
        (b"Stay\xa0calm.", "Stay\xa0calm."),
        (b"\x93Caf\xe9\x94 \x805", "“Café” €5"),
        (b"Zo\xeb \x81 Ada", "Zoë \ufffd Ada"),
        (b"plain\n" * 100_000 + b"Zo\xeb.", "plain\n" * 100_000 + "Zoë."),
        ("Zoë 美咲".encode()[:-1], "Zoë 美\ufffd"),
        ("Zoë!".encode("utf-16")[:-1], "Zoë\ufffd"),
        ('<meta charset="windows-1252"> Zoë'.encode(), '<meta charset="windows-1252"> Zoë'),
        ("\x01\x07Zoë\0\0".encode(), "\x01\x07Zoë\0\0"),
    ],
    ids=range(9),
)
def test_a_short_or_damaged_file_keeps_all_that_can_be_read(tmp_path, data, text):
    (path := tmp_path / "text").write_bytes(data)
    assert read_text(path) == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('onwer = "Ada"', "Did you mean 'owner'"),
        ('owner = "Ada"\nOWNER = "Bo"', "twice"),
        ("opening_hour = 7", "owner: Field required"),
        ("owner = Ada", "line 1"),
        ("owner = " + "[" * 5000, "nested too deeply"),
        ("a.'b'." * 100_000 + "c = 1", "nested too deeply"),
        ("opening_hour = " + "9" * 5000, "too long"),
        ("#" * (MAX_FILE_BYTES + 1), "larger than the limit"),
        ('```toml\nowner = "Ada"\n```', "Delete the lines of ```"),
        ('\nowner =\xa0"Ada"', "line 2.*no-break space"),
        ("owner = “Ada”", "curly quotes"),
        ('owner = "Ada”', "curly quotes"),
        (r'owner = "C:\Users\Ada"', "single quotes"),
        ('owner = "Ada’s\xa0shop" x', r"column \d+\)$"),
    ],
    ids=range(14),
)
def test_a_fault_is_named(tmp_path, text, cause):
    (tmp_path / "shop.toml").write_text(text, encoding="utf-8")
    with pytest.raises(UsageError, match=cause):
        read_form(tmp_path / "shop.toml", Shop)


def test_memory_follows_the_size_of_a_file_and_not_its_limit_or_its_lines(tmp_path):
    (path := tmp_path / "talk.jsonl").write_text("one\n" + "\n" * 1_000_000 + " two")
    tracemalloc.start()
    lines = list(numbered_lines(read_text(path, 1 << 30)))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert lines == [(1, "one"), (1_000_002, "two")]
    assert peak < 5_000_000
