from typing import Literal

from pydantic import BaseModel, Field

from explainer import analytics, bench, shelf


class StepCounts(BaseModel):
    """Get daily visitors at each stage of a funnel for the last 28 days, as CSV. Start with this."""

    funnel: str = Field(description="Slug, such as trial-signup")
    split_by: Literal["device", "country", "channel"] = Field(description="Segment to break down by")

    def run(self) -> str:
        return analytics.read("/funnels", funnel=self.funnel, by=self.split_by)


class ExitSurveys(BaseModel):
    """Read what visitors typed when they gave up. Use it once you know where they leave."""

    funnel: str = Field(description="Slug, such as trial-signup")

    def run(self) -> str:
        return analytics.read("/surveys", funnel=self.funnel)


class RunScript(BaseModel):
    """Execute Python and return what it prints. Use it for significance tests."""

    code: str = Field(description="Standard library only, with the figures written inline")

    def run(self) -> str:
        if input(f"{self.code}\nRun this script? [y/N] ").lower() != "y":
            raise PermissionError("the analyst declined")
        return bench.run_python(self.code)


class FileReport(BaseModel):
    """Add a new Markdown write-up to the team's shared folder. Use it when you have a conclusion."""

    filename: str = Field(description="For example trial-signups.md")
    markdown: str = Field(description="The whole write-up")

    def run(self) -> str:
        return f"saved {shelf.save(self.filename, self.markdown)}"


MOVES = {move.__name__: move for move in (StepCounts, ExitSurveys, RunScript, FileReport)}
