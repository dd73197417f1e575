from langchain_core.tools import BaseTool
from pydantic import BaseModel, Field

from smolt.plant import Plant
from smolt.policy import POLICY


class TankArgs(BaseModel):
    tank: int = Field(description="The number painted on the tank")


class RationArgs(TankArgs):
    percent: float = Field(description="Daily feed as a percentage of biomass")


class PlantTool(BaseTool):
    plant: Plant
    args_schema: type[BaseModel] = TankArgs


class WaterReadings(PlantTool):
    name: str = "water_readings"
    description: str = "Oxygen, temperature and uneaten pellets over the past day. Check these first."

    def _run(self, tank: int) -> str:
        return self.plant.read(f"/tanks/{tank}/sensors")


class TankDiary(PlantTool):
    name: str = "tank_diary"
    description: str = "Free-text notes from vets, hauliers and night staff about the fish in one tank."

    def _run(self, tank: int) -> str:
        return self.plant.read(f"/tanks/{tank}/diary")


class SetRation(PlantTool):
    name: str = "set_ration"
    description: str = "Reprogram the automatic feeder from the next meal on. Use it when appetite has shifted."
    args_schema: type[BaseModel] = RationArgs

    def _run(self, tank: int, percent: float) -> str:
        POLICY.vet(tank, percent)
        return self.plant.put(f"/tanks/{tank}/feeder", percent=percent)


def toolkit(plant: Plant) -> list[BaseTool]:
    return [WaterReadings(plant=plant), TankDiary(plant=plant), SetRation(plant=plant)]
