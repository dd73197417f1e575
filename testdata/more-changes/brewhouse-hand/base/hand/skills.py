import os
import re
from pathlib import Path

import aiohttp

from hand import ini


async def cellar(method, path, **kwargs):
    async with aiohttp.ClientSession(os.environ["CELLAR_URL"], raise_for_status=True) as http:
        async with http.request(method, path, **kwargs) as response:
            return await response.text()


def schema(**types):
    return {"type": "object", "properties": {k: {"type": t} for k, t in types.items()}, "required": list(types)}


class ReadTank:
    name = "read_tank"
    description = "Gravity and temperature over the last three days, plus the brewers' tasting notes."
    input_schema = schema(tank="integer")

    async def __call__(self, tank):
        return await cellar("GET", f"/tanks/{int(tank)}")


class SetTemperature:
    name = "set_temperature"
    description = "Move the glycol jacket's setpoint for a fermenter, in degrees Celsius."
    input_schema = schema(tank="integer", celsius="number")

    async def __call__(self, tank, celsius):
        low, high = ini.getfloat("tanks", "min_celsius"), ini.getfloat("tanks", "max_celsius")
        if not low <= celsius <= high:
            raise ValueError(f"{celsius} is outside {low} to {high}")
        return await cellar("PUT", f"/tanks/{int(tank)}/setpoint", json={"celsius": celsius})


class LogBatch:
    name = "log_batch"
    description = "Append one line to the permanent record of a brew, identified like B0412."
    input_schema = schema(batch="string", line="string")

    async def __call__(self, batch, line):
        if not re.fullmatch(r"B\d{4}", batch):
            raise ValueError("not a batch number")
        Path("batches").mkdir(exist_ok=True)
        with open(Path("batches") / batch, "a") as record:
            record.write(line + "\n")
        return "appended"


SKILLS = {skill.name: skill for skill in (ReadTank(), SetTemperature(), LogBatch())}
