import os

import aiohttp


async def fetch_answers(survey_id: int) -> str:
    """Download what respondents wrote, as CSV with one row for each person."""
    async with aiohttp.ClientSession(raise_for_status=True) as http:
        async with http.get(f"{os.environ['SURVEY_URL']}/surveys/{survey_id}/answers.csv") as response:
            return await response.text()
