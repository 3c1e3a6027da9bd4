class Typist:
    """A console that types these lines. A function picks the option for which it is true."""

    has_shown_secrets = False

    def __init__(self, *lines):
        self.lines, self.prompts, self.pages, self.objections = list(lines), [], [], []
        self.open, self.object = self.pages.append, self.objections.append

    async def read(self, prompt):
        self.prompts.append(prompt)
        line = self.lines.pop(0)
        if callable(line):
            return str(next(n for n, option in enumerate(prompt.options, start=1) if line(option)))
        return line
