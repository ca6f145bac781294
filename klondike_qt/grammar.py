"""Names with as many forms as a language's grammar needs, as a catalogue writes them."""

from collections.abc import Callable, Iterable, Mapping

SYNONYMS = "also"  # The form that lists other words for a name, which Find understands.


class Name(str):
    """`{card}` in a sentence is the plain name, and `{card:dative}` its form of that name.

    A form that the name lacks is the plain name, so short names fit every sentence.
    """

    forms: Mapping[str, str]

    def __new__(cls, plain: str, forms: Mapping[str, str] | None = None) -> "Name":
        name = super().__new__(cls, plain)
        name.forms = forms or {}
        return name

    @classmethod
    def parse(cls, entry: object) -> "Name":
        """From a catalogue's "Herz-Bube | object: den Herz-Buben | dative: dem Herz-Buben"."""
        plain, *others = str(entry).split("|")
        pairs = (other.partition(":") for other in others)
        return cls(plain.strip(), {form.strip(): text.strip() for form, _, text in pairs})

    @classmethod
    def joined(cls, names: Iterable["Name"], join: Callable[[list[str]], str]) -> "Name":
        """A list that has every form that one of its names has."""
        names = list(names)
        forms = {form for name in names for form in name.forms}
        return cls(
            join([str(name) for name in names]),
            {form: join([format(name, form) for name in names]) for form in forms},
        )

    def __format__(self, form: str) -> str:
        return self.forms.get(form, str(self))

    @property
    def spellings(self) -> list[str]:
        """The plain name, every form and every synonym."""
        forms = [text for form, text in self.forms.items() if form != SYNONYMS]
        synonyms = self.forms.get(SYNONYMS, "").split(",")
        return [text.strip() for text in (str(self), *forms, *synonyms) if text.strip()]

    def within(self, template: str, **fields: object) -> "Name":
        """A longer name, whose template has this one as `{name}` and may have forms of its own."""
        longer = Name.parse(template)

        def filled(form: str) -> str:
            return format(longer, form).format(name=Name(format(self, form), self.forms), **fields)

        return Name(filled(""), {form: filled(form) for form in (*self.forms, *longer.forms)})
