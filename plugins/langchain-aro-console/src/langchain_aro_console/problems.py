"""What a page says when it cannot do what was asked."""


class Problem(Exception):
    """An error page: what happened, and what the person can do. `link` is a label and a path."""

    def __init__(
        self, status: int, title: str, advice: str, link: tuple[str, str] | None = None
    ) -> None:
        super().__init__(title)
        self.status, self.title, self.advice, self.link = status, title, advice, link


TO_THE_INBOX = ("Go to the inbox", "/")


def not_found(what: str) -> Problem:
    """The same for what is in a project that the person may not see."""
    advice = "Check the link. It may also belong to a project in which you have no role."
    return Problem(404, f"We cannot find that {what}", advice, TO_THE_INBOX)
