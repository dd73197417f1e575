from crewai import Agent, Crew, Process, Task
from crewai.project import CrewBase, agent, crew, task

from kitchen.tools import RecipeCards, SetMenuPrice, SupplierPrices


@CrewBase
class MarginCrew:
    agents_config = "config/agents.yaml"
    tasks_config = "config/tasks.yaml"

    @agent
    def buyer(self) -> Agent:
        return Agent(config=self.agents_config["buyer"], tools=[RecipeCards(), SupplierPrices()])

    @agent
    def manager(self) -> Agent:
        return Agent(config=self.agents_config["manager"], tools=[SetMenuPrice()])

    @task
    def cost_dishes(self) -> Task:
        return Task(config=self.tasks_config["cost_dishes"])

    @task
    def reprice(self) -> Task:
        return Task(config=self.tasks_config["reprice"])

    @crew
    def crew(self) -> Crew:
        return Crew(agents=self.agents, tasks=self.tasks, process=Process.sequential)
