import re

from trainer.language.messages import FOLDER

_ADDED = {"side0", "side1", "side2", "team", "rivals", "winner"}


def test_a_twin_asks_only_for_the_facts_of_its_original():
    text = "\n".join(path.read_text(encoding="utf-8") for path in (FOLDER / "en").glob("*.ftl"))
    entries = dict(re.findall(r"^([a-z][\w-]*) =(.*(?:\n[ }].*)*)", text, re.MULTILINE))

    def facts(name):
        nested = (facts(one) for one in re.findall(r"\{ (?:CAP\()?([a-z][\w-]*)", entries[name]))
        return {one.removesuffix("_n") for one in re.findall(r"\$(\w+)", entries[name])}.union(
            *nested
        )

    twins = [name for name in entries if name.startswith(("named-", "watched-"))]
    extra = {name: facts(name) - facts(name.partition("-")[2]) - _ADDED for name in twins}
    assert twins and {name: found for name, found in extra.items() if found} == {}
