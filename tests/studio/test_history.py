import pytest

from pnp.bundle import TEMPLATES
from pnp.errors import InputError
from pnp.studio.editing.edits import Set
from pnp.studio.editing.history import Conflict, History
from pnp.studio.folder import ABSENT, Folder, folder_for

TEXT = "# Zoë's café, déjà vu\r\nformat: 1\r\nextends: cards\r\ntitle: Old  # hers\r\n"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "game.yaml").write_bytes(TEXT.encode())
    return tmp_path / "game.yaml"


def retitle(history, file, title, seen=None):
    seen = seen or Folder(file.parent).digest(file.name)
    return history.edit("rename", file.name, seen, [Set(("title",), title)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_an_edit_keeps_encoding_and_permissions_and_can_be_undone(file, encoding):
    file.write_bytes(TEXT.encode(encoding))
    file.chmod(0o640)
    history, changed = History(Folder(file.parent)), TEXT.replace("Old", "Né").encode(encoding)
    assert Folder(file.parent).games() == ["game.yaml"]
    assert retitle(history, file, "Né") == Folder(file.parent).digest(file.name)
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (changed, 0o640)
    assert history.undo() == "rename" and file.read_bytes() == TEXT.encode(encoding)
    assert history.labels() == {"undo": None, "redo": "rename"}
    assert history.redo() == "rename" and file.read_bytes() == changed
    assert list(file.parent.iterdir()) == [file]


def test_a_letter_that_the_encoding_lacks_is_refused(file):
    file.write_bytes(TEXT.encode("cp1252"))
    with pytest.raises(InputError, match="cannot hold 'Ж'; save it as UTF-8"):
        retitle(History(Folder(file.parent)), file, "Ж")
    assert file.read_bytes() == TEXT.encode("cp1252")


def test_no_edit_undo_or_redo_overwrites_a_change_made_elsewhere(file):
    history = History(Folder(file.parent))
    retitle(history, file, "One")
    retitle(history, file, "Two")
    history.undo()
    seen, ours = Folder(file.parent).digest(file.name), file.read_bytes()
    file.write_bytes(theirs := ours + b"# more\r\n")
    for attempt in (history.undo, history.redo, lambda: retitle(history, file, "Three", seen)):
        with pytest.raises(Conflict, match="changed elsewhere"):
            attempt()
        assert file.read_bytes() == theirs
    file.write_bytes(ours)
    history.undo()
    assert file.read_bytes() == TEXT.encode()


def test_several_files_are_written_all_or_none(file):
    history = History(Folder(file.parent))
    with pytest.raises(Conflict, match="exists already"):
        history.write("add", {"art/a.png": (ABSENT, b"a"), "game.yaml": (ABSENT, b"")})
    assert list(file.parent.iterdir()) == [file]


def test_a_bundled_game_is_not_changed_even_from_its_own_folder():
    folder = Folder(TEMPLATES)
    for name in ("cards", "cards/game.yaml"):
        with pytest.raises(InputError, match="never changed"):
            History(folder).edit("rename", name, folder.digest(name), [Set(("title",), "Mine")])


def test_the_folder_lists_games_and_packs_and_notices_only_what_a_game_may_read(file):
    folder, first = folder_for(str(file))
    assert (folder.root, first) == (file.parent, "game.yaml")
    (file.parent / "art").mkdir()
    (file.parent / "art" / "pack.yml").write_text("format: 1\npack-for: ..\n")
    (file.parent / "printer.yaml").write_text("paper: a4\n")
    assert folder.games() == ["art/pack.yml", "game.yaml"]
    before = folder.stamp(first)
    (file.parent / "cards.pdf").touch()
    assert folder.stamp(first) == before
    (file.parent / "art" / "cat.svg").touch()
    assert folder.stamp(first) != before
