"""Today's code against what each release recorded. The surface may grow, and never shrink."""

import pytest
import recording
from driving import state
from IPython.core.formatters import DisplayFormatter
from playwright.sync_api import expect
from releases import RELEASES, each, listed
from support import make_figure, state_of

from nnbook import exercise
from nnbook.publish import cli


def assert_holds(now, then):
    """Equal to rounding, though a record may have gained fields."""
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == (pytest.approx(then, rel=1e-9, abs=1e-9) if type(then) is float else then)


def assert_takes(now, then):
    """Every call that worked then works now, and means the same."""
    places = {each["name"]: place for place, each in enumerate(now)}
    for place, old in enumerate(then):
        new = now[places.pop(old["name"])]
        if old["by position"]:
            assert new["by position"]
            assert new is now[place]
        if "default" in old:
            assert new["default"] == old["default"]
    assert all("default" in now[place] for place in places.values())


@pytest.fixture(scope="module")
def names():
    return recording.names()


@each("names")
def test_a_name_and_its_arguments(names, name, then):
    assert_takes(names[name] or [], then or [])


@pytest.fixture(scope="module")
def results():
    return recording.results()


@each("results")
def test_a_result(results, name, then):
    assert_holds(results[name], then)


@each("controls")
def test_a_figure_s_controls_only_grow(name, then):
    controls = recording.controls(make_figure(name))
    for key, old in then.items():
        now = controls[key]
        assert now["widget"] == old["widget"]
        assert set(now.get("choices", ())) >= set(old.get("choices", ()))
        if "step" in old:
            assert now["min"] <= old["min"] < old["max"] <= now["max"]
            for notches in (old["step"] / now["step"], (old["min"] - now["min"]) / now["step"]):
                assert notches == pytest.approx(round(notches))


def name_in(link):
    return link.split("_")[1]


#: The links that Python alone can follow to a network: they set nothing but controls.
SET_BY_CONTROLS = [
    pytest.param(link, then["net"], id=f"{commit}-{name_in(link)}")
    for commit, release in RELEASES.items()
    for link, then in release["links"].items()
    if then["net"]
    and set(state_of(link)) <= set(release["controls"].get(name_in(link).replace("-", "_"), ()))
]


@pytest.mark.parametrize(("link", "net"), SET_BY_CONTROLS)
def test_controls_give_the_same_network_in_python(link, net):
    figure = make_figure(name_in(link))
    for key, value in state_of(link).items():
        figure.controls[key].value = value
    assert_holds(recording.plain(figure.net), net)


@each("links", name_in)
def test_a_link_opens_whole_with_the_same_network_and_readouts(visit, name, then):
    figure = visit(*name.split(".html")).locator(f'[data-figure="{name_in(name)}"]')
    expect(figure).to_be_in_viewport()
    expect(figure.locator(".nn-footer > .nn-notice")).to_be_empty()
    assert state(figure).items() >= state_of(name).items()
    now = recording.opened(figure)
    assert set(now["readouts"]) >= set(then["readouts"])
    if then["net"]:
        assert_holds(now["net"], then["net"])


def test_the_pages_keep_their_addresses(site):
    assert {page.name for page in site.glob("chapters/*.html")} >= set(listed("pages"))


@each("anchors")
def test_a_page_keeps_its_anchors(site, name, then):
    lost = set(then) - set(recording.anchors(site / "chapters" / name))
    assert not lost, 'Put <span id="ANCHOR"></span> where a link to each should now lead.'


@pytest.mark.parametrize("name", listed("exercises"))
def test_an_exercise_keeps_its_name(name):
    shown, _ = DisplayFormatter().format(exercise(name))
    assert "application/vnd.jupyter.widget-view+json" in shown


@pytest.mark.parametrize("command", ["serve", "build", "lab", "zip", "pdf"])
def test_a_command_and_its_arguments(command, capsys):
    with pytest.raises(SystemExit, match=r"^0$"):
        cli.main([command, "--help"])
    usage = capsys.readouterr().out
    assert "folder" in usage
    assert "--port" in usage or command not in ("serve", "lab")


@pytest.mark.parametrize(
    "now",
    [lambda b, a=1: 0, lambda a, b=2: 0, lambda a, *, b=1: 0, lambda a, b=1, *, c: 0, lambda a: 0],
)
def test_a_changed_signature_is_noticed(now):
    with pytest.raises((AssertionError, KeyError)):
        assert_takes(recording.arguments(now), recording.arguments(lambda a, b=1: 0))
