import pytest

from llm_town.errors import UsageError
from llm_town.talk.pack import default_pack, load_pack


def pack_of(folder, **files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name.replace("_", ".")).write_bytes(text.encode())
    return folder


def test_a_pack_replaces_one_file_and_keeps_the_rest(tmp_path):
    pack = load_pack(pack_of(tmp_path / "bold", deceive_j2="Claim to be the Police."))
    assert pack.render("roles/godmother") == "Claim to be the Police."
    assert pack.render("roles/nurse") == default_pack().render("roles/nurse")
    assert (pack.name, pack.hash != default_pack().hash) == ("bold", True)


def test_a_pack_may_extend_another(tmp_path):
    pack_of(tmp_path / "base", deceive_j2="Base.", again_j2="Base again.")
    pack = load_pack(pack_of(tmp_path / "own", again_j2="Own.", pack_toml='extends = "../base"'))
    assert (pack.render("deceive"), pack.render("again")) == ("Base.", "Own.")


def test_a_template_as_an_editor_saves_it_is_the_same_template(tmp_path):
    clean = load_pack(pack_of(tmp_path / "clean", deceive_j2="Sé breve.\nLie.\n"))
    saved = load_pack(pack_of(tmp_path / "saved", Deceive_J2="\ufeffSé breve.\r\nLie.\r\n"))
    assert (saved.hash, saved.render("deceive")) == (clean.hash, "Sé breve.\nLie.")


def test_a_part_is_included_by_the_name_of_its_file(tmp_path):
    (tmp_path / "_Tone.j2").write_text("Calm.")
    assert load_pack(pack_of(tmp_path, deceive_j2="{% include '_Tone.j2' %}")).render("deceive") == "Calm."


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"decieve_j2": "Lie."}, "Did you mean 'deceive.j2'"),
        ({"deceive_j2": "Lie.\n{% if %}"}, r"deceive.j2, line 2"),
        ({"deceive_j2": "Lie.\n\n{{ nmae }}"}, r"deceive.j2, line 3: 'nmae' is undefined"),
        ({"deceive_j2": "{{ ''.__class__.__mro__ }}"}, "unsafe"),
        ({"deceive_j2": "{% include '/etc/passwd' %}"}, "deceive.j2, line 1"),
        ({"deceive_j2": "{% include '_tone.j2' %}"}, "line 1: it includes .* unknown template '_tone.j2'"),
        ({"deceive_j2": "{% for i in [1] %}" * 30 + "{% endfor %}" * 30}, "deceive.j2 is nested too deeply"),
        ({"deceive_j2": "{% if 1 %}" * 110 + "{% endif %}" * 110}, "deceive.j2 is nested too deeply"),
        ({"deceive_j2": "{{ " + "9" * 5000 + " }}"}, "deceive.j2: .*digits"),
        ({"deceive_j2": "Lie.", "pack_toml": 'extends = "~nobody-here/pack"'}, "no prompt pack"),
        ({"deceive_j2": "{% include 'deceive.j2' %}"}, "recursion"),
        (
            {"deceive_j2": "{% for i in range(99999) %}a long, long prompt{% endfor %}"},
            "longer than the limit",
        ),
        ({"deceive_j2": "Lie.", "pack_toml": 'extends = "."'}, "extends itself"),
        ({"deceive_j2": "Lie.", "pack_toml": 'extend = "default"'}, "Did you mean 'extends'"),
        ({"deceive_txt": "Lie."}, "no .j2 template"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, files, cause):
    with pytest.raises(UsageError, match=cause):
        load_pack(pack_of(tmp_path / "pack", **files)).render("roles/mafia")
