from crewai import Agent, Crew, Process, Task
from crewai.project import CrewBase, agent, crew, task

from rides.tools import BookRide, FreeVehicles, SessionList, TravelNotes


@CrewBase
class RidesCrew:
    agents_config = "config/agents.yaml"
    tasks_config = "config/tasks.yaml"

    @agent
    def assessor(self) -> Agent:
        return Agent(config=self.agents_config["assessor"], tools=[SessionList(), TravelNotes()])

    @agent
    def dispatcher(self) -> Agent:
        return Agent(config=self.agents_config["dispatcher"], tools=[FreeVehicles(), BookRide()])

    @task
    def assess(self) -> Task:
        return Task(config=self.tasks_config["assess"])

    @task
    def dispatch(self) -> Task:
        return Task(config=self.tasks_config["dispatch"])

    @crew
    def crew(self) -> Crew:
        return Crew(agents=self.agents, tasks=self.tasks, process=Process.sequential, cache=False)
